The Pier is a room.

A depth is a kind of number. [ERROR PM_KindOfNonObject]
