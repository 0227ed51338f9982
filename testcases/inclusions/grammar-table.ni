"A Parser of Our Own"

The Shed is a room. The crate is a container in the Shed. The red pot, the blue pot and a trowel are in the Shed.
Mab is a woman in the Shed. The player carries a seed.
Understand "dig" as a mistake ("Too stony.").
Understand "pot" as waiting when the seed is in the crate.

Include (-
[ Parser__parse  address left;
	while (true) {
		Keyboard(buffer, parse);
		.Reparse;
		VM_Tokenise(buffer, parse);
		num_words = WordCount();
		actor = player;
		actors_location = ScopeCeiling(player);
		verb_wordnum = 1;
		verb_word = WordFrom(1, parse);
		left = 0;
		if (verb_word && (verb_word->#dict_par1) & 1) {
			address = VM_CommandTableAddress(DictionaryWordToVerbNum(verb_word));
			left = address->0;
			address++;
		}
		for (: left > 0: left = left - 1) {
			address = UnpackGrammarLine(address);
			switch (FitsLine()) {
				true: rtrue;
				REPARSE_CODE: jump Reparse;
			}
		}
		print "No line fits.^";
	}
];

[ FitsLine  result;
	wn = 2;
	parameters = 0;
	inferfrom = 0;
	advance_warning = -1;
	multiple_object-->0 = 0;
	for (pcount = 1: line_token-->(pcount - 1) ~= ENDIT_TOKEN: pcount++) {
		pattern-->pcount = PATTERN_NULL;
		lookahead = line_token-->pcount;
		AnalyseToken(line_token-->(pcount - 1));
		result = ParseToken(found_ttype, found_tdata, pcount - 1, line_token-->(pcount - 1));
		if (result == REPARSE_CODE) return result;
		if (result < 0) rfalse;
		if (result == GPR_PREPOSITION) continue;
		if (result == GPR_NUMBER) special_number1 = parsed_number;
		if (result == GPR_MULTIPLE) result = 0;
		parser_results-->(INP1_PRES + parameters++) = result;
	}
	parser_results-->ACTION_PRES = action_to_be;
	parser_results-->NO_INPS_PRES = parameters;
	return wn > num_words;
];
-) replacing "Parser__parse".

Test me with "take pot / blue / pot / put seed into crate / pot / dig / take red and trowel / ask mab about roses / xyzzy / put trowel on top of mab / i".
