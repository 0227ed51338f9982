"Stretching a Table"

The Office is a room.

Table of Staff
surname	wage
"Okoro"	3

Include (-
[ Lengthen tab rows  position old new row;
	for (position = 1: position <= tab-->0: position++) {
		old = tab-->position;
		new = FlexAllocate((rows + COL_HSIZE + 1)*WORDSIZE) + BLK_DATA_OFFSET;
		new-->0 = rows + COL_HSIZE;
		new-->1 = old-->1 & (~TB_COLUMN_NOBLANKBITS);
		new-->2 = NULL;
		for (row = COL_HSIZE + 1: row <= new-->0: row++) {
			new-->row = TABLE_NOVALUE;
			if (row <= old-->0) new-->row = old-->row;
		}
		tab-->position = new;
	}
	print "Made in play: ", UnsignedCompare(new, Flex_Heap) >= 0, ".^";
];
-).

To lengthen (T - table name) to (N - number): (- Lengthen({T}, {N}); -).
To say (T - text) as written: (- suppress_text_substitution = true; TEXT_TY_Say({T}); suppress_text_substitution = false; -).

The motto is initially "Turn [turn count], and all's well".

Instead of waiting:
	lengthen the Table of Staff to 3;
	choose a blank row in the Table of Staff;
	now the surname entry is "Abel";
	now the wage entry is -2;
	sort the Table of Staff in surname order;
	showme the contents of the Table of Staff;
	say "[motto as written] / [motto]."

Test me with "z".
