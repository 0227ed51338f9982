A room called North of the Ford is south of a room called the Ridge.
The Mill is East of the Ridge and West of the Weir.

When play begins:
	say "[whether or not the location is North of the Ford], [whether or not the Mill is East of the Ridge], [room east from the Mill]."
