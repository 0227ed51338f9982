The Pier is a room.

A depth is a kind of value. Shallow is a depth. 1m specifies a depth. [ERROR PM_LPEnumeration]
