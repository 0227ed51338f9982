The Pier is a room.

Every turn: now the turn count is "late". [ERROR PM_ChangeToWrongValue]
