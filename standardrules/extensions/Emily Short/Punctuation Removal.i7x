Version 5 of Punctuation Removal by Emily Short begins here.

"Phrases that take troublesome punctuation out of the player's command."

[This is nib's stand-in for the extension of the same name by Emily Short. It offers the same names, and an installed copy of the original is used in preference to it.]

Use authorial modesty.

Section 1 - Wrappers

To remove stray punctuation: (- PunctuationStripping(); -).
To remove quotes: (- QuoteStripping(); -).
To remove apostrophes: (- SingleQuoteStripping(); -).
To remove question marks: (- QuestionStripping(); -).
To remove exclamation points: (- ExclamationStripping(); -).
To remove periods: (- PeriodStripping(); -).
To resolve punctuated titles: (- DeTitler(); -).

Include (-
! Turns a character into a space wherever it is in the command, or only from a given place in the buffer.
[ BlankOutOfCommand character position;
	if (position == 0) position = WORDSIZE;
	for (: position < WORDSIZE + TypedLength(): position++)
		if (buffer->position == character) buffer->position = ' ';
	VM_Tokenise(buffer, parse);
	players_command = 100 + WordCount();
];

[ QuoteStripping; BlankOutOfCommand('"'); ];
[ SingleQuoteStripping; BlankOutOfCommand(39); ];
[ QuestionStripping; BlankOutOfCommand('?'); ];
[ ExclamationStripping; BlankOutOfCommand('!'); ];
[ PeriodStripping position; BlankOutOfCommand('.', position); ];

[ PunctuationStripping;
	QuoteStripping();
	QuestionStripping();
	ExclamationStripping();
];

[ DeTitler  word;
	for (word = 1: word < WordCount(): word++)
		if (WordFrom(word, parse) == 'mr' or 'mrs' or 'dr' or 'st' or 'rev' or 'prof' && WordAddress(word + 1)->0 == '.')
			return PeriodStripping(WordAddress(word + 1) - buffer);
];
-).

Section 2 (for Z-machine only)

Include (-
[ TypedLength;
	return buffer->1;
];
-).

Section 3 (for Glulx only)

Include (-
[ TypedLength;
	return buffer-->0;
];
-).

Punctuation Removal ends here.

---- DOCUMENTATION ----

Each phrase turns some punctuation in the player's command into spaces. Use them after reading a command:

	After reading a command:
		resolve punctuated titles;
		remove stray punctuation.

"Remove stray punctuation" deals with double quotation marks, question marks and exclamation marks. These can be had one at a time as "remove quotes", "remove question marks" and "remove exclamation points"; there are also "remove apostrophes" and "remove periods". "Resolve punctuated titles" stops the full stop in a name such as MR. SMITH from ending the command.
