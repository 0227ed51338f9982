The Pier is a room.

The log is initially {}. [ERROR PM_IndefiniteVariable2]
