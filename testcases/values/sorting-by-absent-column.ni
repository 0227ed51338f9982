[Sorting by a column that the table lacks is no problem. Only the blank rows move.]

The Attic is a room.

Table of Ages
age
2
--
1

Table of Sizes
size
1

When play begins:
	sort the Table of Ages in size order;
	repeat with N running from 1 to 3:
		choose row N in the Table of Ages;
		say "[if there is an age entry][age entry][otherwise]blank[end if] ".

Test me with "look".
