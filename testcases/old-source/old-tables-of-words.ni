[TEST --dialect legacy]

The Tower is a room. A bell is a kind of thing. Twelve bells are in the Tower.

Include (-
Array LanguageNumbers table 'one' 1 'brace' 2 'dozen' 12;
-) instead of "Numbers" in "Language.i6t".

Include (-
[ Slacken; SetTime(the_time, -2); ResetVagueWords(child(location)); print (ScreenWidth() > 0), " ", not_yet_in_play, "^"; ];
-).

To slacken: (- Slacken(); -).

To decide which rule is rule (N - a number) in (R - a rulebook): (- ((rulebooks_array-->{R})-->({N} - 1)) -).
To decide whether (R - a rulebook) ends after (N - a number): (- ((rulebooks_array-->({R}))-->{N} == NULL) -).

Before jumping (this is the look up rule): do nothing.
Before thinking (this is the frown rule): do nothing.
Last before doing anything (this is the breathe rule): do nothing.

When play begins:
	slacken;
	say "[rule 1 in the before rules], [rule 2 in the before rules], [rule 3 in the before rules][if the before rules ends after 3]."

Every turn: say "[time of day]."

Test me with "take brace bells / z / z / z".
