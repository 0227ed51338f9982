The Pier is a room.

Every turn:
	if the turn count is:
		-- 2; [ERROR PM_BadOldSyntax]
			say "Two."
