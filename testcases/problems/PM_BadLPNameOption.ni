The Pier is a room.

A depth is a kind of value. 1m (roughly) specifies a depth. [ERROR PM_BadLPNameOption]
