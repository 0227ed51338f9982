[Inform 6 that was written for Inform's run-time: a replacement under Inform's name for a routine, tasks given to a
description, and a variable that points at another list.]

The Pantry is a room. The jam, the honey and the lard are edible things in the Pantry.

Table of Shelves
height
10
20
30

Include (- [ TableRandomRow tab; return TableRows(tab); ]; -) replacing "TableRandomRow".

Include (-
[ Recite matcher item;
	item = matcher(-3);
	print item, ":";
	item = nothing;
	while (item = matcher(-2, item)) print " ", (name) item;
	item = matcher(-4);
	print "; ", (name) item;
];
-).

The stock is a list of numbers that varies.
To let (L - nonexisting list of numbers variable) stand for the stock: (- {-lvalue-by-reference:L} = (+ stock +); -).

To say recital of (D - description of objects): (- Recite({D}); -).

When play begins:
	repeat with try running from 1 to 4:
		choose a random row in the Table of Shelves;
		say "[height entry] ";
	let the alias stand for the stock;
	add 7 to the alias;
	say "[recital of edible things]; [stock]."
