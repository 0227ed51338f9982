The Pier is a room.

Every turn: say "[Pier condition]". [ERROR PM_SayUnknownCondition]
