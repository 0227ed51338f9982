[TEST --basic]

To descend (level - number) with (range - description of numbers):
	if level is 0, stop;
	say "[whether or not 2 matches range] ";
	descend level - 1 with numbers greater than level;
	say "[whether or not 2 matches range] ".

To begin:
	descend 3 with even numbers.
