The Pier is a room.

Every turn: if the turn count is begin; -- 2; say "Two."; end if. [ERROR PM_NotInOldSyntax]
