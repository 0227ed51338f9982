"Resized Tables"

The Office is a room.

Table of Notes
note	rank
"first"	2

To lengthen (T - a table name): (- Lengthen({T}); -).

[Code of this sort keeps its own mark in a column's top flag, and its own data in the word for blank bits.]
Include (-
[ Lengthen tab  position old new size index;
	TableRows(tab);
	for (position = 1: position <= tab-->0: position++) {
		old = tab-->position;
		size = old-->0;
		new = FlexAllocate((size + 2)*WORDSIZE, TEXT_TY, 0) + BLK_DATA_OFFSET;
		for (index = 0: index <= size: index++) new-->index = old-->index;
		if (old-->1 & $8000) {
			print "Already moved, from size ", old-->2, ".^";
			FlexFree(old - BLK_DATA_OFFSET);
		}
		new-->0 = size + 1;
		new-->1 = new-->1 | $8000;
		new-->2 = size;
		if (new-->1 & TB_COLUMN_ALLOCATED) FlexFree(BlkValueCreate(TEXT_TY));
		new-->(size + 1) = TABLE_NOVALUE;
		tab-->position = new;
	}
];
-).

When play begins:
	repeat with N running from 1 to 2:
		lengthen the Table of Notes;
		choose a blank row in the Table of Notes;
		now the note entry is "added [N]";
		now the rank entry is 2 - N;
	sort the Table of Notes in rank order;
	repeat through the Table of Notes:
		say "[rank entry]: [note entry]."
