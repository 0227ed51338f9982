[TEST --dialect legacy]

The Forge is a room. The smith is a man in the Forge. The description of a man is usually "[The person described] is sooty."

A thing can be hot. A thing is usually not hot.
A thing can be cold, warm or hot. A thing is usually cold.
The poker is in the Forge. The poker is hot. The tongs are a warm thing in the Forge. The hot ingot is a hot thing in the Forge.

A coupling is a kind of thing. A coupling can be plain, male or female (this is its gender property).
The spigot is a male coupling in the Forge. The socket is a coupling in the Forge. The socket is female.

Table of Gossip
topic	catchword	verdict
"iron/steel bars"	"iron bars"	1

Table of Workers
subject
smith

Table of Places
subject
Forge

Grade is a kind of value. Some grades are defined by the Table of Grades.

Table of Grades
grade	price
crude	2

Fine is a grade. The price of fine is 7.

Jumping is horseplay.

Before not horseplay when the turn count is 1, say "No horseplay so far."

Instead of asking the smith about something:
	choose row 1 in the Table of Gossip;
	if the topic understood includes catchword entry, say "He knows all about '[the topic understood]'.";
	otherwise say "He shrugs."

Instead of telling the smith about "all/--", say "That would take all day."

Instead of waiting:
	choose row 1 in the Table of Gossip;
	try asking the smith about topic entry.

Instead of listening:
	if the poker is hot:
		let verdict be 5;
	otherwise:
		let verdict be 6;
	say "[verdict]: hot [list of hot things]; cold [list of cold things]; male [list of male things]; female [list of female things].";
	say "[gender of the spigot] [gender of the socket] [price of fine] [subject in row 1 of the Table of Places].";
	now the tongs are hot;
	now the poker is cold;
	now the spigot is female;
	say "Now hot: [list of hot things]; [gender of the spigot]."

Test me with "x smith / ask smith about old iron bars / ask smith about barley / tell smith about all / z / listen".
