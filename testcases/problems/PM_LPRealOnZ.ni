[TEST --target z8]
The Pier is a room.

A depth is a kind of value. 1.0m specifies a depth. [ERROR PM_LPRealOnZ]
