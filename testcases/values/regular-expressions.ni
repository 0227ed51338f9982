[TEST --basic]

To try (pattern - a text) on (subject - a text):
	if the subject matches the regular expression pattern:
		say "<[text matching regular expression]> <[text matching subexpression 1]>[line break]";
	otherwise:
		say "none[line break]".

To begin:
	try "a(r.*l)a" on "marsala ale";
	try "\bb(<a-z>+?)r" on "ebb barrier";
	try "(a|bc)+$" on "xabcbc";
	try "(?<=x)a(?!z)." on "xaz xay";
	try "(\w)\1" on "seldom wool";
	try "^(-)?(?(1)\d|\l)" on "-5";
	try "(?i)FIG(s)?" on "a fig";
	try "(>a+)ab" on "aaab";
	try "(<^ >{2}){2}" on "a bcde";
	let name be "ada byron";
	replace the regular expression "(\w+) (\w+)" in name with "\u2, \1";
	say "[name][line break]";
	replace the word "ada" in name with "\1";
	let capitals be the number of times name matches the regular expression "\u";
	say "[name] [capitals][line break]".
