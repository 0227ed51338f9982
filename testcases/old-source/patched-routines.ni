[TEST --dialect legacy]

The Office is a room. The tray is a container in the Office. A pen and a pin are in the tray.

The File of Memos is called "memos". The File of Sums is called "sums".

Table of Sums
sum	label
4	"four"

Include (-
[ FileIO_PutContents file text appending  former;
	former = glk_stream_get_current();
	if (FileIO_Open(file, true, appending) == 0) rfalse;
	print "<", (TEXT_TY_Say) text, ">";
	FileIO_Close(file);
	glk_stream_set_current(former);
];
-) instead of "Print Text" in "FileIO.i6t".

Include (-
[ FileIO_PutTable file tab  failed;
	FileIO_Open(file, true);
	failed = TablePrint(tab);
	FileIO_Close(file);
	print "(written ", failed, ")^";
];
[ FileIO_GetTable file tab;
	FileIO_Open(file, false);
	TableRead(tab, file);
	FileIO_Close(file);
];
-) instead of "Serialising Tables" in "FileIO.i6t".

Include (-
[ TEXT_TY_BlobAccess text unit;
	return 100 + TEXT_TY_BlobAccessI(text, unit);
];
-) instead of "Blobs" in "Text.i6t".

Include (-
[ Borrow  area;
	area = BlkAllocate(8, INDEXED_TEXT_TY, 0);
	print (area >= Blk_Heap), " ";
	BlkFree(area);
];
-).

To borrow: (- Borrow(); -).

Hue is a kind of value. The hues are red, green and blue.

To decide which K is the one past (V - an enumerated value of kind K): (- A_{-printing-routine:K}({V}) -).
To decide which K is the usual (name of kind of value K): (- {-default-value-for:K} -).

To name each of (D - a description of objects):
	(- objectloop (subst__v ofclass Object) if ({-bind-variable:D}) print (name) subst__v, " "; -).

When play begins:
	write "a" to the File of Memos;
	append "b" to the File of Memos;
	say "[text of the File of Memos].";
	write the File of Sums from the Table of Sums;
	now the sum in row 1 of the Table of Sums is 9;
	read the File of Sums into the Table of Sums;
	borrow;
	name each of things in the tray;
	let the motto be "waste not";
	say "[sum in row 1 of the Table of Sums] [number of words in the motto] [one past red] [usual hue]."
