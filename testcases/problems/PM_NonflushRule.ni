The Pier is a room.

	Every turn: [ERROR PM_NonflushRule]
		if the Pier is dark:
			say "Night."
