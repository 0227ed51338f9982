The Vault is a room.
The File of Notes is called "notes". The binary File of Stock is called "stock". The File of Gossip (owned by another project) is called "gossip".
A grade is a kind of value. The grades are poor and fine.

Table of Stock
label	count	rating	due	batches
"café lamps"	-3	fine	9:30 PM	{1, 2}
--	4	--	1:00 AM	{3}

Table of Copy
label (text)	count (number)	rating (grade)	due (time)	batches (list of numbers)
with 3 blank rows

When play begins:
	unless the File of Gossip exists, say "No gossip.";
	write "First.[line break]" to the File of Notes;
	append "[text of the File of Notes]Second.[line break]" to the File of Notes;
	say text of the File of Notes;
	mark the File of Notes as not ready to read;
	unless ready to read the File of Notes, say "Busy.";
	write the File of Stock from the Table of Stock;
	read the File of Stock into the Table of Copy;
	showme the contents of the Table of Copy;
	say text of the File of Notes.
