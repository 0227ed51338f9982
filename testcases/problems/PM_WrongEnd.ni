The Pier is a room.

Every turn: if the Pier is dark begin; say "Night."; end repeat. [ERROR PM_WrongEnd]
