The Pier is a room.

The berth is a room that varies. The rope is in the berth. [ERROR PM_UndefinedContainment2]
