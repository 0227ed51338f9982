The Pier is a room.

A depth is a kind of value. 1m specifies a depth. 1 fathom specifies a depth equivalent to "two". [ERROR PM_BadLPEquivalent]
