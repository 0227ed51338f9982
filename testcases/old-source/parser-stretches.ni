[TEST --dialect legacy]

The Quay is a room. The Slip is north of the Quay. The skipper is a man in the Quay. The net and the oar are in the Quay.
Persuasion rule: persuasion succeeds.

Include (-
	if (verb_word == 'avast') { print "Belayed.^"; jump ReType; }
-) after "Parser Letter A" in "Parser.i6t".

Include (-
	if (verb_word == 'seaward') {
		parser_results-->ACTION_PRES = ##Go;
		parser_results-->NO_INPS_PRES = 1;
		parser_results-->INP1_PRES = (+ north +);
		wn = verb_wordnum + 1;
		jump LookForMore;
	}
-) instead of "Parser Letter B" in "Parser.i6t".

Include (-
	if (verb_word ~= 'cap') jump NotConversation;
	actor = (+ skipper +);
	verb_wordnum = 2;
	jump BeginCommand;
-) instead of "Parser Letter C" in "Parser.i6t".

Include (-
	if (verb_word == 'haul') verb_word = 'take';
-) before "Parser Letter D" in "Parser.i6t".

Include (-
	if (etype == VERB_PE) { best_etype = STUCK_PE; jump GiveError; }
	L__M(##Miscellany, 27);
-) instead of "Parser Letter I" in "Parser.i6t".

Include (-
	print "Try again.^";
-) after "Parser Letter I" in "Parser.i6t".

Include (-
	.LookForMore;
	if (wn > num_words) rtrue;
	print "(and no more)^";
-) instead of "Parser Letter K" in "Parser.i6t".

Include (-
	l = NounDomain(actors_location, actor, token);
	if (l == REPARSE_CODE) return l;
	if (l == 0) { etype = CantSee(); jump FailToken; }
	if (l == 1) many_flag = true;
	else single_object = l;
	if (l == (+ oar +)) print "(mind the blade)^";
	wn = match_from + match_length;
-) instead of "Parse Token Letter D" in "Parser.i6t".
