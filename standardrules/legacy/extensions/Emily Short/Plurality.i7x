Version 9 of Plurality by Emily Short begins here.

"Substitutions that agree with the thing most recently named. This is nib's own stand-in, for old source text."

Use authorial modesty.

Section 1 - What is being talked about

A thing can be ambiguously plural or ordinarily enumerated.

The prior named noun is an object that varies.
The prior named noun variable translates into Inter as "prior_named_noun".

[The library's own "s" follows the latest number said, so marking a thing counts as saying one.]

To mark (target - an object) in output:
	now the prior named object is the target;
	if the target acts plural, count 1 as said;
	otherwise count 2 as said.

To decide whether (item - an object) acts plural:
	if the item is the player or the item is plural-named, yes;
	if the item is a thing and the item is ambiguously plural, yes;
	no.

To decide whether (item - an object) acts feminine:
	if the item is a female person and the item is not neuter, yes;
	no.

To decide whether (item - an object) acts masculine:
	if the item is a male person and the item is not neuter, yes;
	no.

Section 2 - Choosing a form

To say number-form (singular - a text) or (plural - a text) for (item - an object):
	mark the item in output;
	if the item acts plural, say the plural;
	otherwise say the singular.

To say pronoun-form (forms - a list of texts) for (item - an object):
	mark the item in output;
	if the item is the player:
		say entry 1 of the forms;
	otherwise if the item acts plural:
		say entry 2 of the forms;
	otherwise if the item acts feminine:
		say entry 3 of the forms;
	otherwise if the item acts masculine:
		say entry 4 of the forms;
	otherwise:
		say entry 5 of the forms.

Section 3 - Verbs

To say is-are of/for (item - an object): say number-form "is" or "are" for the item.
To say is-are: say is-are of the prior named object.
To say has-have of/for (item - an object): say number-form "has" or "have" for the item.
To say has-have: say has-have of the prior named object.
To say was-were of/for (item - an object): say number-form "was" or "were" for the item.
To say was-were: say was-were of the prior named object.
To say does-do of/for (item - an object): say number-form "does" or "do" for the item.
To say does-do: say does-do of the prior named object.
To say 's-'re of/for (item - an object): say number-form "[']s" or "[']re" for the item.
To say 's-'re: say 's-'re of the prior named object.
To say isn't-aren't of/for (item - an object): say number-form "isn[']t" or "aren[']t" for the item.
To say isn't-aren't: say isn't-aren't of the prior named object.
To say es of/for (item - an object): say number-form "es" or "" for the item.
To say es: say es of the prior named object.
To say ies of/for (item - an object): say number-form "ies" or "y" for the item.
To say ies: say ies of the prior named object.
To say s of/for (item - an object): say number-form "s" or "" for the item.

Last after printing the name of something (called the item) (this is the notice plurality of printed object rule):
	mark the item in output.

To count (N - a number) as said: (- say__n = {N}; -).
To decide whether the number last said was one: (- (say__n == 1) -).

To mark-future-plural: count 1 as said.
To mark-future-singular: count 2 as said.

To say numerical is-are: say "[if the number last said was one]is[otherwise]are[end if]".
To say numerical has-have: say "[if the number last said was one]has[otherwise]have[end if]".

Section 4 - Pronouns

To say it-they of/for (item - an object): say pronoun-form {"you", "they", "she", "he", "it"} for the item.
To say it-they: say it-they of the prior named object.
To say Cap it-they of/for (item - an object): say pronoun-form {"You", "They", "She", "He", "It"} for the item.
To say Cap it-they: say Cap it-they of the prior named object.
To say It-They of/for (item - an object): say Cap it-they of the item.
To say It-They: say Cap it-they.

To say it-them of/for (item - an object): say pronoun-form {"you", "them", "her", "him", "it"} for the item.
To say it-them: say it-them of the prior named object.
To say Cap it-them of/for (item - an object): say pronoun-form {"You", "Them", "Her", "Him", "It"} for the item.
To say Cap it-them: say Cap it-them of the prior named object.
To say It-Them of/for (item - an object): say Cap it-them of the item.
To say It-Them: say Cap it-them.

To say its-their of/for (item - an object): say pronoun-form {"your", "their", "her", "his", "its"} for the item.
To say its-their: say its-their of the prior named object.
To say Cap its-their of/for (item - an object): say pronoun-form {"Your", "Their", "Her", "His", "Its"} for the item.
To say Cap its-their: say Cap its-their of the prior named object.
To say Its-Their of/for (item - an object): say Cap its-their of the item.
To say Its-Their: say Cap its-their.

To say its-theirs of/for (item - an object): say pronoun-form {"yours", "theirs", "hers", "his", "its"} for the item.
To say its-theirs: say its-theirs of the prior named object.
To say Cap its-theirs of/for (item - an object): say pronoun-form {"Yours", "Theirs", "Hers", "His", "Its"} for the item.
To say Cap its-theirs: say Cap its-theirs of the prior named object.
To say Its-Theirs of/for (item - an object): say Cap its-theirs of the item.
To say Its-Theirs: say Cap its-theirs.

To say that-those of/for (item - an object): say pronoun-form {"you", "those", "she", "he", "that"} for the item.
To say that-those: say that-those of the prior named object.
To say Cap that-those of/for (item - an object): say pronoun-form {"You", "Those", "She", "He", "That"} for the item.
To say Cap that-those: say Cap that-those of the prior named object.
To say That-Those of/for (item - an object): say Cap that-those of the item.
To say That-Those: say Cap that-those.

To say it's-they're of/for (item - an object): say pronoun-form {"you[']re", "they[']re", "she[']s", "he[']s", "it[']s"} for the item.
To say it's-they're: say it's-they're of the prior named object.
To say Cap it's-they're of/for (item - an object): say pronoun-form {"You[']re", "They[']re", "She[']s", "He[']s", "It[']s"} for the item.
To say Cap it's-they're: say Cap it's-they're of the prior named object.
To say It's-They're of/for (item - an object): say Cap it's-they're of the item.
To say It's-They're: say Cap it's-they're.

To say that's-they're of/for (item - an object): say pronoun-form {"you[']re", "they[']re", "she[']s", "he[']s", "that[']s"} for the item.
To say that's-they're: say that's-they're of the prior named object.
To say Cap that's-they're of/for (item - an object): say pronoun-form {"You[']re", "They[']re", "She[']s", "He[']s", "That[']s"} for the item.
To say Cap that's-they're: say Cap that's-they're of the prior named object.
To say That's-They're of/for (item - an object): say Cap that's-they're of the item.
To say That's-They're: say Cap that's-they're.

To say itself-themselves of/for (item - an object): say pronoun-form {"yourself", "themselves", "herself", "himself", "itself"} for the item.
To say itself-themselves: say itself-themselves of the prior named object.
To say Cap itself-themselves of/for (item - an object): say pronoun-form {"Yourself", "Themselves", "Herself", "Himself", "Itself"} for the item.
To say Cap itself-themselves: say Cap itself-themselves of the prior named object.
To say Itself-Themselves of/for (item - an object): say Cap itself-themselves of the item.
To say Itself-Themselves: say Cap itself-themselves.

To say that-those (item - a thing): say "[if the item acts plural]those[otherwise]that[end if] [item]".
To say Cap that-those (item - a thing): say "[if the item acts plural]Those[otherwise]That[end if] [item]".
To say That-Those (item - a thing): say Cap that-those the item.

To say possessive of/for (item - an object): say "[if the item is the player]your[otherwise][the item][']s[end if]".
To say possessive: say possessive of the prior named object.
To say Cap possessive of/for (item - an object): say "[if the item is the player]Your[otherwise][The item][']s[end if]".
To say Cap possessive: say Cap possessive of the prior named object.

To have the parser notice (item - an object): set pronouns from the item.

Plurality ends here.
