The Pier is a room.

A depth is a kind of value. 1m99999999999 specifies a depth. [ERROR PM_LPElementTooLarge]
