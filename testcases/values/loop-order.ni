The Yard is a room.

Table of Hens
hen	eggs
"Amber"	2
"Biddy"	1
"Clara"	2
"Dot"	1

When play begins:
	repeat through the Table of Hens in reverse eggs order:
		say "[hen entry] ";
	let the queue be {1, 2, 3, 4};
	repeat with place running through the queue:
		say "[place] ";
		if place is 1, remove entry 1 from the queue;
		if place is 3, add 5 to the queue;
	add {6, 6, 2} to the queue, if absent;
	say "leaves [queue]."
