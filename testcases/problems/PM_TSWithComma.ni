The Pier is a room.

Every turn: say "[the Pier, the player]". [ERROR PM_TSWithComma]
