The Pier is a room.

Every turn: say 9999999999. [ERROR PM_LiteralOverflow]
