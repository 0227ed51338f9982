The Pier is a room.

Every turn: break. [ERROR PM_CantUseOutsideLoop]
