[TEST --basic]

A cheese is a kind of value. The cheeses are defined by the Table of the Dairy.

Table of the Dairy
cheese	ripeness	rind
brie	2	"white"
gouda	9	"waxed"

To begin:
	now the ripeness of gouda is 10;
	now the rind of gouda is "bare";
	now the ripeness in row 1 of the Table of the Dairy is 3;
	say "[ripeness in row 2 of the Table of the Dairy] [rind in row 2 of the Table of the Dairy] [ripeness of brie]."
