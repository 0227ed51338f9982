The Pier is a room.

To decide whether it is foggy: yes.

Every turn: now it is foggy. [ERROR PM_BadNow1]
