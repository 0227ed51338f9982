The Pier is a room.

The log is a list of values that varies. [ERROR PM_IndefiniteVariable]
