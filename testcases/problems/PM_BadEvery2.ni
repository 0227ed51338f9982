The Pier is a room.

The rope is every thing. [ERROR PM_BadEvery2]
