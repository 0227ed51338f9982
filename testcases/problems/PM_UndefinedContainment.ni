The Pier is a room.

The prize is a thing that varies. The prize is in the Pier. [ERROR PM_UndefinedContainment]
