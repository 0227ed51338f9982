The Hall is a room. The pea is in the Hall. The Pit is a room.
A thing has a text called motto. A thing has a number called size.
To say emphasis -- beginning say_emphasis -- running on: (- print "<"; -).
To say pause -- continuing say_emphasis -- running on: (- print "|"; -).
To say end emphasis -- ending say_emphasis -- running on: (- print ">"; -).
To say choose (N - number) -- beginning say_choice: (- switch ({N} % {-segment-count}) {-open-brace} 0: -).
To say or else -- continuing say_choice: (- default: -).
To say end choice -- ending say_choice: (- {-close-brace} -).
The stash is a text that varies.
This is the greeting rule:
	let N be 3;
	say "Hello [N]." (A);
	let T be "Bye." (C);
	say "[T][line break]".

When play begins:
	say "[emphasis]a[pause]b[end emphasis] [choose 0]zero[or else]other[end choice] [choose 1]zero[or else]other[end choice].";
	repeat with N running from 1 to 4:
		say "[if N is 1]one[otherwise if N is 2]two[else unless N is 4]three[otherwise]four";
		say "/[one of]a[or][if N is 2]b[end if][or]c[stopping]/[first time]once[only]/[unless N is even]odd[end unless] ";
	say line break;
	let K be 5;
	now the stash is "K was [K]";
	now K is 6;
	say "[stash].";
	now the motto of the pea is "size [size of the pea]";
	now the size of the pea is 2;
	say "[motto of the pea]; [whether or not the motto of the pea is unsubstituted].";
	say "";
	say "[bracket][close bracket][quotation mark][apostrophe][unicode 233].";
	follow the greeting rule;
	now the greeting rule response (A) is "Changed.";
	follow the greeting rule;
	say "[text of the greeting rule response (C)][line break]".

After reading a command:
	let the typed be a text;
	now the typed is the player's command;
	if the player's command matches "z", say "Typed [typed].";
	if the player's command includes "at [something]", say "Found [matched text]."
Test me with "z / look at pea".
