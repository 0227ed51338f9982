The Pier is a room.

The rope is the cable. [ERROR PM_ChalkCheese]
