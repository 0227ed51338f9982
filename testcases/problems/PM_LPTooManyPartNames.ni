The Pier is a room.

A depth is a kind of value. 1f specifies a depth with parts fathoms and feet. [ERROR PM_LPTooManyPartNames]
