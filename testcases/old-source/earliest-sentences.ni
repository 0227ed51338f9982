[TEST --dialect legacy]

The Bank is a room. The Ford is north of the Bank. The pool is scenery in the Bank. Ann and Meg are women in the Bank.

Owing relates various people to various people. The verb to owe (he owes, they owe, he owed, it is owed) implies the owing relation.
Ann owes Meg and yourself.

Swimming in is an action applying to one thing. Understand "swim in [something]" as swimming in.
Carry out swimming in: try swimming instead.
Instead of swimming in the presence of Ann, say "Not with Ann watching."

A person can be sulky. Meg is sulky. A reed pipe is a kind of thing. One reed pipe is in the Bank.
Report Meg sulky trying jumping: say "Meg hops, glumly." instead.
The last holder is a thing that varies.

Instead of taking a pipe:
	change the last holder to the holder of the noun;
	say "It stays in [the last holder].";
	try Meg jumping.

The omen rules are a rulebook.
An omen rule: if the turn count is odd, rule succeeds with result "fair".
An omen rule: rule fails with result "foul".

Instead of thinking:
	consider the omen rules;
	say "It is [result of the rule][if the result of the rule is the bad word], alas[end if].";
	if the result of the rule is "fair", say "Good."

The bad word is a text that varies. The bad word is "foul".

Instead of waiting:
	now Ann does not owe all the people owed by Ann;
	say "Ann owes [the list of people owed by Ann].";
	if the location is the Ford or Bank, say "Water is near."

Test me with "think / think / swim in pool / take pipe / z".
