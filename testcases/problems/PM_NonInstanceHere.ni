The Pier is a room.

3 is here. [ERROR PM_NonInstanceHere]
