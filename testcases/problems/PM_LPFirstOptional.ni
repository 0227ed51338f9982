The Pier is a room.

A depth is a kind of value. 1f5 specifies a depth with parts fathoms (optional) and feet. [ERROR PM_LPFirstOptional]
