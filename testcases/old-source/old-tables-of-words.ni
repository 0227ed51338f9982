[TEST --dialect legacy]

The Tower is a room. A bell is a kind of thing. Twelve bells are in the Tower.

Include (-
Array LanguageNumbers table 'one' 1 'brace' 2 'dozen' 12;
-) instead of "Numbers" in "Language.i6t".

Include (-
[ Slacken; SetTime(the_time, -2); ResetVagueWords(child(location)); print (ScreenWidth() > 0), " ", not_yet_in_play, "^"; ];
-).

To slacken: (- Slacken(); -).

When play begins: slacken.

Every turn: say "[time of day]."

Test me with "take brace bells / z / z / z".
