The Pier is a room.

The Pier is a number that varies. [ERROR PM_VariableNameClash]
