The Pier is a room.

A depth is a kind of value. 1m specifies a depth. Shallow is a depth. [ERROR PM_MixedConstants]
