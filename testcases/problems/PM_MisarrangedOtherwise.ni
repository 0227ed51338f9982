The Pier is a room.

Every turn:
	if the Pier is dark:
		say "A";
	otherwise:
		say "B";
	otherwise: [ERROR PM_MisarrangedOtherwise]
		say "C".
