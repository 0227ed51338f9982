"Call Points"

[Inform 6 can name the verb for an unknown word, and read the table of descriptors.]

The Loft is a room. The kite is in the Loft.

Include (-
[ UnknownVerb; return 'examine'; ];
-) replacing "UnknownVerb".

Include (-
[ CountPossessives  index count;
	for (index = 1: index <= LanguageDescriptors-->0: index = index + 4)
		if (LanguageDescriptors-->(index + 2) == POSSESS_PK) count++;
	return count;
];
-).

To decide which number is the count of possessives: (- CountPossessives() -).
When play begins: say "[count of possessives] possessives."

Test me with "ogle kite / ogle moon".
