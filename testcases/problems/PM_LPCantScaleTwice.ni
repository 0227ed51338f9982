The Pier is a room.

A depth is a kind of value. 1m specifies a depth. 1km specifies a depth scaled at 10. [ERROR PM_LPCantScaleTwice]
