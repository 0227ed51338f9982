The Barn is a room. A beast is a kind of animal. Some beasts in the Barn are defined by the Table of Livestock.

Table of Livestock
beast	legs	diet
a goat	4	grazing
some geese	2	pecking

Diet is a kind of value. The diets are grazing and pecking.

When play begins:
	sort the Table of Livestock in legs order;
	say "[beast in row 1 of the Table of Livestock]; [list of grazing beasts]."
