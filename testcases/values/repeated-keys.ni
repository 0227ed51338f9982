The Loft is a room.

Table of Jars
shelf	label	grams
1	"jam"	--
1	"figs"	200
2	"jam"	--
3	"figs"	50

When play begins:
	if there is a grams corresponding to a shelf of 1 in the Table of Jars, say "[grams corresponding to a shelf of 1 in the Table of Jars].";
	unless there is a grams corresponding to a label of "jam" in the Table of Jars, say "No jam is weighed.";
	sort the Table of Jars in label order;
	repeat through the Table of Jars:
		say "[label entry] [shelf entry].";
	sort the Table of Jars in reverse label order;
	repeat through the Table of Jars:
		say "[label entry] [shelf entry]."
