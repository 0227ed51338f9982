The Pier is a room.

A depth is a kind of value. 1.0m2.0 specifies a depth. [ERROR PM_LPRealWithParts]
