The Pier is a room.

Table of Tides - Spring
depth
7

When play begins:
	say "[depth in row 1 of the Table of Tides] and [depth in row 1 of the Table of Spring]."
