The Pier is a room.

Every turn:
	if the turn count is:
		-- umpteen: say "Late." [ERROR PM_CaseValueUnknown]
