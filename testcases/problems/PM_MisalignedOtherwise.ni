The Pier is a room.

Every turn:
	if the Pier is dark:
		say "Night.";
		otherwise: [ERROR PM_MisalignedOtherwise]
		say "Day."
