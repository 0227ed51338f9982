[TEST --basic]

Table of Loaves
loaf	weight
"rye"	3
--	--
"bap"	1
"cob"	3
"tin"	--
"pitta"	-2

To list the loaves:
	repeat through the Table of Loaves:
		say "[loaf entry] ";
	say line break.

To begin:
	repeat through the Table of Loaves in reverse weight order:
		say "[loaf entry] ";
		choose row 1 in the Table of Loaves;
	say line break;
	sort the Table of Loaves in weight order;
	list the loaves;
	sort the Table of Loaves in reverse loaf order;
	list the loaves;
	increase the weight corresponding to a loaf of "bap" in the Table of Loaves by 4;
	choose the row with a weight of 5 in the Table of Loaves;
	replace the text "a" in the loaf entry with "oo";
	list the loaves.
