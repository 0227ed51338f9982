[TEST --basic]

To weigh (N - number):
	say "[N]:";
	if N is 1, say " one";
		say " alone";
	otherwise if N is 2:
		say " two";
	otherwise say " many";
		say " indeed";
	if N > 1, if N < 3, say " between";
			say " them";
		otherwise:
			say " beyond";
		say " at least two";
	if N is 3,
		say " last";
		say " of all";
	say "."

To ignore indentation in (N - number):
	if N is 1, say "One. ";
		say "Always."

To begin:
	repeat with N running from 1 to 3:
		weigh N;
	ignore indentation in 2.
