The Pier is a room.

Every turn:
	if the turn count is:
		-- 2: say "Two.";
		-- two: say "Again." [ERROR PM_CaseValueDuplicated]
