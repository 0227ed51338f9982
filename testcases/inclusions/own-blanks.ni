"Own Blanks"

The Office is a room.

Table of Desks
width (a number)
4
--
2

Include (-
[ ForceTableEntryBlank tab column row;
	if (column >= 100) column = TableFindCol(tab, column);
	if (tab == (+ Table of Desks +)) print "Row ", row, " is cleared.^";
	(tab-->column)-->(row + COL_HSIZE) = TABLE_NOVALUE;
];
-) replacing "ForceTableEntryBlank".

Include (- [ ForceTableEntryNonBlank tab column row; if (tab == (+ Table of Desks +)) print "Row ", row, " is filled.^"; ]; -) replacing "ForceTableEntryNonBlank".

Include (- [ CheckTableEntryIsBlank tab column row; if (tab == (+ Table of Desks +)) print "Row ", row, " is doubted.^"; rtrue; ]; -) replacing "CheckTableEntryIsBlank".

When play begins:
	choose row 2 in the Table of Desks;
	if there is no width entry, now the width entry is 9;
	choose row 1 in the Table of Desks;
	blank out the width entry;
	choose row 3 in the Table of Desks;
	blank out the whole row.
