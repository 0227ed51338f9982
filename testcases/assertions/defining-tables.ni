The Barn is a room. A beast is a kind of animal. Some beasts in the Barn are defined by the Table of Livestock.

Table of Livestock
beast	legs	diet
a goat	4	grazing
some geese	2	pecking

Diet is a kind of value. The diets are grazing and pecking.

When play begins:
	sort the Table of Livestock in legs order;
	say "[beast in row 1 of the Table of Livestock]; [list of grazing beasts]."

A chime is a kind of value. The chimes are defined by the Table of Peals. The motto of dong is "late".

Table of Peals
chime	pitch	motto
ding	1	"early"
dong	--	--

When play begins:
	now the pitch of ding is 5;
	say "[pitch in row 1 of the Table of Peals], [pitch in row 2 of the Table of Peals], [motto in row 2 of the Table of Peals]."
