The Pier is a room.

Every turn: say "[bold type; the location]". [ERROR PM_TSWithPunctuation]
