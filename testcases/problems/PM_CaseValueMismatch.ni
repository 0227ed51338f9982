The Pier is a room.

Every turn:
	if the turn count is:
		-- "two": say "Late." [ERROR PM_CaseValueMismatch]
