The Pier is a room.

The rope is the description. [ERROR PM_ObjectIsProperty]
