The Pier is a room.

A depth is a kind of value. 1f5 specifies a depth.

Every turn: say 2f9. [ERROR PM_ElementOverflow]
