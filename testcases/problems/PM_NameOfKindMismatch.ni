The Pier is a room.

Every turn: showme the first value of text. [ERROR PM_NameOfKindMismatch]
