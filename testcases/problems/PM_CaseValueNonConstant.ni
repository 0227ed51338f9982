The Pier is a room.

Every turn:
	if 3 is:
		-- the turn count: say "Late." [ERROR PM_CaseValueNonConstant]
