The Pier is a room.

Every turn: say the number of turns. [ERROR PM_NumberOfTurns]
