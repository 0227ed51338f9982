The Loft is a room. A trunk is a container in the Loft. A doll, a drum and a kite are in the Loft.
The player is on a stool. The stool is an enterable supporter in the Loft. The player is a woman called Nell.

To enumerate (D - a description of objects):
	repeat with item running through D:
		say "[item] ";
	say "([number of D] in all).".

When play begins:
	now the doll is in the trunk;
	now the kite is in the trunk;
	now the drum is in the trunk;
	enumerate things in the trunk;
	enumerate things enclosed by the trunk;
	enumerate people on the stool.
