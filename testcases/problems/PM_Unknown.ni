The Pier is a room.

Every turn: now the lantren is lit. [ERROR PM_Unknown]
