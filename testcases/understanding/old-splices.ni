"Old Splices"

[TEST --dialect 6M62]

[Stretches of Inform 6 that were written for the inside of the old parser.]

The Yard is a room. The red pail and the blue pail are in the Yard. Wyn is a woman in the Yard.
Persuasion: persuasion succeeds.
After reading a command: say "<[the player's command]>[line break]".

Include (-
	print "(turn)^";
-) before "Parser Letter A" in "Parser.i6t".

Include (-
	.ReType;
	Keyboard(buffer, parse);
	.ReParse;
	VM_Tokenise(buffer, parse);
	num_words = WordCount();
	verb_wordnum = 1;
	actor = player;
	actors_location = ScopeCeiling(player);
	.BeginCommand;
	wn = verb_wordnum;
	i = NextWord();
	if (i == 'shh') { print "Hush.^"; jump ReType; }
	if (i == 'ugh') { best_etype = COMMABEGIN_PE; jump GiveError; }
	verb_word = i;
-) instead of "Parser Letter A" in "Parser.i6t".

Include (-
	if (verb_word == 'wear') { verb_word = 'examine'; jump VerbAccepted; }
-) after "Parser Letter G" in "Parser.i6t".

Test me with "shh / ugh / take pail / red / wyn, take blue / wear moon / north".
