The Pier is a room.

A bearing is a kind of value. 9:59 specifies a bearing.

Every turn: say 3:-20. [ERROR PM_NegationInternal]
