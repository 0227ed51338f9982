The Pier is a room.

Every turn:
	if the Pier is dark: [ERROR PM_EmptyIndentedBlock]
	say "Night."
