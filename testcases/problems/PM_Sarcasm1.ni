The Pier is a room.

3 is a number. [ERROR PM_Sarcasm1]
