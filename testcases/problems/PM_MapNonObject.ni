The Pier is a room.

North is 7. [ERROR PM_MapNonObject]
