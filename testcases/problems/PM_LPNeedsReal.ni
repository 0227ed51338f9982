The Pier is a room.

A depth is a kind of value. 1m specifies a depth. 1 fathom specifies a depth scaled up by 1.8. [ERROR PM_LPNeedsReal]
