The Pier is a room.

Every turn:
	if the turn count is:
		-- otherwise: say "Late.";
		-- 2: say "Early." [ERROR PM_DefaultCaseNotLast]
