The Pier is a room.

Every turn:
	if the Pier is dark, say "A";
	otherwise if the Pier is visited, say "B". [ERROR PM_OtherwiseIfMisplaced]
