[How often a text is worked out shows wherever a substitution has a side effect.]

The tally is a number that varies.
To say mark: increment the tally.
To report on (deed - text): say "[deed]: [tally]."; now the tally is 0.

The Mint is a room. The ingot is in the Mint. The printed name of the ingot is "[mark]ingot".
The die is in the Mint. The indefinite article of the die is "[mark]one". The description of the die is "[mark]".
The motto is initially "[mark]". The greeting is initially "[first time]Well, [only]hello".

When play begins:
	now the tally is 0;
	if the motto is "", report on "blank";
	unless the motto is empty, report on "not empty";
	say "[the ingot] ";
	report on "definite";
	say "[a die] ";
	report on "own article";
	replace the text "absent" in the motto with "x";
	say "[motto][motto]";
	report on "fixed by replacing";
	if the greeting is "hello", say "[greeting], [greeting]."

Test me with "x die".
