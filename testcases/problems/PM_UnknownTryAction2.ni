The Pier is a room.

Every turn: try keelhauling the player. [ERROR PM_UnknownTryAction2]
