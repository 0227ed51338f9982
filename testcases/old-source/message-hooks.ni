[TEST --dialect legacy]

The Shed is a room. A trowel is in the Shed. A bin is a closed openable container in the Shed.
Ada is a woman in the Shed. Persuasion: rule succeeds. The player wears a cap.

A tense is a kind of value. The tenses are past tense and present tense. The mood is a tense that varies.
The limit is a number that varies. The limit is always 3.
A weight is a kind of value. 9.9 specifies a weight with parts pounds and tenths.

Pleading for something is an activity. For pleading for a thing: say "Please."

To repeat thrice begin -- end: (- {-push-ctvs}for (ct_0 = 3: ct_0 > 0: --ct_0) -).

Instead of singing:
	let the load be 1.5;
	carry out the pleading for activity with Ada;
	repeat thrice begin; say "la "; end repeat;
	say "[mood], [limit], [tenths part of the load]."

To decide if intervened in action message:
	if the library message action is the inserting it into action and the library message number is 3:
		say "Shut: [the library message object].";
		yes;
	if the library message action is the taking action and the library message number is 16:
		say "[The library message actor] pockets it.";
		yes;
	if the library message action is the dropping action and the library message number is 3:
		say "(doffing it)[run paragraph on]";
		yes;
	no.

To decide if intervened in miscellaneous message:
	if the library message number is not 38, no;
	say "Eh?";
	yes.

Include (-
Object LibraryMessages with before [;
	Jump: "Boing.";
	Miscellany: if (lm_n == 30) "Not here.";
];
-).

Instead of thinking: complain.

To complain: (- GL__M(##Miscellany, 38); GL__M(##Go, 2); -).

Test me with "sing / take trowel / put trowel in bin / drop cap / ada, take cap / jump / x moon / frolic / think / wait".
