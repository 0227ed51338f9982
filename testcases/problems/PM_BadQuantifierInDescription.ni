The Pier is a room.

Every turn: say the number of at least two doors. [ERROR PM_BadQuantifierInDescription]
