"Parser Internals"

The Loft is a room. The oak box and the pine box are in the Loft.

To decide which number is the candidate count: (- number_matched -).
To decide which object is candidate (N - number): (- (match_list-->({N} - 1)) -).
To decide whether word (N - number) is unknown: (- (WordFrom({N}, parse) == 0) -).
To decide which snippet is word (N - number): (- (100*{N} + 1) -).
To say the verb typed: (- print (address) verb_word; -).
To walk the scope: (- LoopOverScope(NoteInScope); -).

Include (-
[ NoteInScope item; print (name) item, "; "; ];

[ Keyboard a_buffer a_table;
	sline1 = score;
	sline2 = turns;
	PrintPrompt();
	print "(own) ";
	KeyboardPrimitive(a_buffer, a_table);
	return a_table-->0;
];
-) replacing "Keyboard".

Include (-
Array LanguagePronouns table 'it' $$001000111000 NULL 'yon' $$001000111000 NULL;
-) replacing "LanguagePronouns".

Include (-
[ Refers item number;
	if (item == (+ pine box +) && WordFrom(number, parse) == 'deal') rtrue;
	return WordInProperty(WordFrom(number, parse), item, name);
];
-) replacing "Refers".

Rule for asking which do you mean:
	repeat with N running from 1 to the candidate count:
		say "[N]) [candidate N] ";
	say line break.

Rule for printing a parser error when word 2 is unknown:
	say "I cannot [the verb typed] '[word 2]'."

Instead of thinking:
	walk the scope;
	say line break.

Test me with "x box / oak / take yon / x deal / x teapot / think".
