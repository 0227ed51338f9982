The Hall is a room.
A colour is a kind of value. The colours are red and green.
The namer is a phrase number -> text that varies.
The counter is a phrase (number, number) -> number that varies.
The link is a relation of numbers to texts that varies.
The plan is a stored action that varies.
The chart is a table name that varies.
The law is a rule that varies.
The book is a rulebook that varies.
The act is an action name that varies.
The stage is a scene that varies.
The glyph is a unicode character that varies.
The filter is a description of numbers that varies.
The grid is a list of lists of texts that varies.
The moment is a time that varies.
A thing has a stored action called habit. A thing has a rule called custom. A thing has a table name called menu.
A room has a list of colours called palette. The palette of the Hall is {red, green}.

Table of Odd Columns
deed (stored action)	hues (list of colours)	ratio (real number)	law name (rule)	moment seen (time)
waiting	{green}	1.5	the can't take yourself rule	1:00 PM
with 2 blank rows

When play begins:
	say "'[namer applied to 1]' [counter applied to 1 and 2] [plan] [number of rows in the chart] [act] [stage] [moment].";
	follow the law;
	follow the custom of the player;
	say "[whether or not 1 matches the filter] [grid in brace notation] [habit of the player] [palette of the Hall].";
	now the link relates 1 to "a";
	say "[text that 1 relates to by the link].";
	choose a blank row in the Table of Odd Columns;
	now the deed entry is the action of jumping;
	now the hues entry is the palette of the Hall;
	now the ratio entry is -2;
	sort the Table of Odd Columns in ratio order;
	repeat through the Table of Odd Columns:
		say "[deed entry]; [hues entry]; [ratio entry][if there is a law name entry]; [law name entry][end if].";
	if the action of jumping is a deed listed in the Table of Odd Columns, say "-2.0: [ratio entry].";
	if {green} is a hues listed in the Table of Odd Columns, say "1.5: [ratio entry].";
	if 1.5 is a ratio listed in the Table of Odd Columns, say "[moment seen entry].";
	showme the grid;
	showme the link;
	showme the namer;
	showme {};
	showme the default value of colour.
