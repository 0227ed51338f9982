The Quay is a room. The Pier is east of the Quay. Ida is a woman in the Pier. Jon is a man in the Quay.
Aging relates various people to one number. The verb to be aged means the aging relation. Ida is aged 30.
Nicknaming relates one person to various texts. The verb to answer to means the nicknaming relation.

Table of Fares
passenger	fare
Ida	2
Jon	--

When play begins:
	say "[The list of people in a room adjacent to the location].";
	say "[The list of people who are not the player in the location]; [the list of people who are not male in the Pier].";
	if Ida is aged a number (called N), say "Ida is [N].";
	now Jon answers to "Jo";
	now Jon answers to "Jonty";
	if Jon answers to exactly two texts and Ida answers to no text, say "Only Jon has nicknames.";
	repeat through the Table of Fares:
		if there is not a fare entry, say "[passenger entry] goes free.".
