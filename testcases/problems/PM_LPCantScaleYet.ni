The Pier is a room.

A depth is a kind of value. 1km specifies a depth scaled up by 1000. [ERROR PM_LPCantScaleYet]
