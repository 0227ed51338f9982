The Pier is a room.

A depth is a kind of value. Deep specifies a depth. [ERROR PM_LPWithoutElement]
