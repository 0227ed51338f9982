The Pier is a room.

3 is a text. [ERROR PM_Sarcasm2]
