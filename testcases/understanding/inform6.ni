"Inform 6 Grammar"

The Study is a room. The desk is in the Study. The ghost is a thing.
The red pen and the blue pen are in the Study.

Include (- with add_to_scope (+ ghost +), -) when defining the desk.

Include (-
[ PingSub; print "Ping: ", (the) noun, ".^"; ];
Verb 'ping' 'pong' * noun -> Ping * 'at'/'to' noun -> Ping;
Extend only 'x' first * 'marks' noun -> Take;
-).

To decide whether word (N - number) is a command: (- ((WordFrom({N}, parse)->#dict_par1) & 1) -).
To decide whether word (N - number) is a preposition: (- ((WordFrom({N}, parse)->#dict_par1) & 8) -).

Before searching: say "[if word 1 is a command]Command[end if][if word 2 is a preposition] and preposition[end if][if word 3 is a command] twice[end if]."

Include (-
[ ScoreMatchL context  index;
	for (index = 0: index < number_matched: index++) match_scores-->index = index;
];
-) replacing "ScoreMatchL".

Test me with "ping desk / pong at ghost / x marks red / examine marks red / look in desk / x pen".
