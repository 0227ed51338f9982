[TEST --dialect legacy]

The Cellar is a room.

When play begins:
	say "Drip". ;
	say ", drop."
