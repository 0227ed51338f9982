The Pier is a room.

A depth is a kind of value. 1m specifies a depth. 1km specifies a depth scaled up by 0. [ERROR PM_LPNonpositiveScaling]
