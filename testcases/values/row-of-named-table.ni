The Library is a room.

Table of Shelves
shelf
Table of Poems
Table of Plays

Table of Poems
title
"Odes"
"Sonnets"

Table of Plays
title
"Comedies"
"Tragedies"

When play begins:
	choose row 1 in the Table of Shelves;
	choose row 2 in the shelf entry;
	say "[title entry]."
