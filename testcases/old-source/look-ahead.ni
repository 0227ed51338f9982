[TEST --dialect legacy]

The Quay is a room. The creel is an open container in the Quay. A crab and an eel are in the creel. The net is in the Quay.
The skipper is a man in the Quay.

To decide whether all was wanted: (- (indef_wanted == 100) -).

Rule for deciding whether all includes the eel: if all was wanted, it does not.

Include (-
	.GiveError;
	if (actor ~= player) print "(to ", (the) actor, ")^";
-) instead of "Parser Letter H" in "Parser.i6t".

Include (-
	for (pcount = 0: line_ttype-->pcount ~= PREPOSITION_TT: pcount++) { }
	do l = NextWordStopped(); until (l == -1 || PrepositionChain(l, pcount) ~= -1);
	if (l == -1) jump LineFailed;
	l = NounDomain(actors_location, actor, NOUN_TOKEN);
	if (l == REPARSE_CODE) jump ReParse;
	if (l >= 2) {
		advance_warning = l;
		print "(foreseeing ", (the) l, (string) OR__TX, "so)^";
	}
-) instead of "Parser Letter F" in "Parser.i6t".
