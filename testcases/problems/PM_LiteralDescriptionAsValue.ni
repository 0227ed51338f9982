The Pier is a room.

Every turn: say 1 plus an even number. [ERROR PM_LiteralDescriptionAsValue]
