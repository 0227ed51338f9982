The Pier is a room.

Three doors are open. [ERROR PM_MultiplyVague]
