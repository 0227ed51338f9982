The Pier is a room.

Every turn:
	if the turn count is:
		say "Two." [ERROR PM_NonCaseInIf]
