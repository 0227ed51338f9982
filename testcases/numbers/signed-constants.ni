[TEST --basic --target z8]

The floor is always -1.

To begin:
	if 2 > the floor and the floor <= 0, say "Signed.";
	if -3 >= 2, say "Unsigned."
