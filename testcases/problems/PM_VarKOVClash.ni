The Pier is a room.

A door is a number that varies. [ERROR PM_VarKOVClash]
