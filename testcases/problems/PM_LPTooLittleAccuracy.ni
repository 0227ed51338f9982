The Pier is a room.

A depth is a kind of value. 1m specifies a depth. 1km specifies a depth scaled up by 1000.

Every turn: say 1.00001km. [ERROR PM_LPTooLittleAccuracy]
