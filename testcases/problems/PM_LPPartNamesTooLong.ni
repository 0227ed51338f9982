The Pier is a room.

A depth is a kind of value. 1f5 specifies a depth with parts fathoms and very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very small feet. [ERROR PM_LPPartNamesTooLong]
