The Pier is a room.

Every turn: say "[unicode anchor sign]". [ERROR PM_SayUnicode]
