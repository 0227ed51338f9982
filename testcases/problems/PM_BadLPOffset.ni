The Pier is a room.

A depth is a kind of value. 1m specifies a depth. 1 mark specifies a depth offset by "two". [ERROR PM_BadLPOffset]
