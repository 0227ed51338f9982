[TEST --dialect legacy]

The Yard is a room.

Table of Exits
label	target
"home"	Yard
"away"	nowhere

Instead of waiting:
	say "[if the Yard is dark]One[otherwise]Two[otherwise]Three[end if]."; [WARNING PM_TwoSayOtherwises]
	repeat through the Table of Exits:
		say "[label entry]: [target entry]."

Test me with "z".
