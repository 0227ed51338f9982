The Hall is a room. The Yard is a room. Ann and Bob are people in the Hall. The cup and the jug are in the Hall.

Haunting relates people to rooms. The verb to haunt means the haunting relation.
Ownership relates a person (called the owner) to various things. The verb to own means the ownership relation.
Trust relates people to each other. The verb to trust means the trust relation.
Naming relates various numbers to various texts.
Ranking relates various relations of numbers to texts to one number.

In English to bestride is a verb.
Wording is a verb based rulebook.
A wording rule for a verb (called V): say "[past participle of V]."

A height is a kind of value. 5 feet 11 specifies a height with parts feet and inches (optional, preamble optional).
S is a number that varies. S is 2.

Ann owns the cup.

When play begins:
	now Ann haunts the Hall;
	now Ann haunts the Yard;
	say "Ann haunts only [the list of rooms haunted by Ann].";
	say "The cup is [owner of the cup][']s.";
	now Ann trusts Bob;
	now Ann trusts yourself;
	say "Ann trusts [number of people trusted by Ann in words].";
	now the ranking relation relates the naming relation to 3;
	follow the wording rules for the verb bestride;
	say "[inches part of 6 feet] inches, and [S] pint[s]."

Instead of taking something other than the cup, say "Only the cup."
Instead of asking Ann about "tea" or "hot milk", say "Yes, please."

Test me with "take jug / take cup / ask ann about hot milk / ask ann about milk".
