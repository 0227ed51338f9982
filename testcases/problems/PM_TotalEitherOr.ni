The Pier is a room.

Every turn: say the total lit of things. [ERROR PM_TotalEitherOr]
