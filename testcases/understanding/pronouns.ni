"Pronouns"

The Schoolroom is a room. The slate and the chalk are in the Schoolroom.

Writing it on is an action applying to one topic and one thing.
Understand "write [text] on [something]" as writing it on.
Report writing it on: say "You write '[topic understood]' on [the second noun]."

[Testing the command parses another noun while the error about the pronoun is pending.]
Rule for printing a parser error when the player's command includes "[something] please":
	say "There is no need to beg."

Test me with "x chalk / write amo on slate / x it / x them / x chalk please".
