The Kitchen is a room. The old drinking fountain and the cutting board are in the Kitchen.
Understand "tap" as the old drinking fountain. Understand "slab" as cutting board.

The fixture is initially the old drinking fountain.

Ann is a woman in the Kitchen. Ann wears an apron.

Table of Fittings
fitting
the old drinking fountain
cutting board

Washing or drying is an activity.
Rule for washing or drying: say "Clean: [the cutting board]."
Rule for printing the name of cutting board while washing or drying: say "wet board".

When play begins (this is the kitchen is ready rule):
	let the tool be the old drinking fountain;
	say "[The tool], [the fixture] and [a fitting in row 2 of the Table of Fittings].";
	carry out the washing or drying activity;
	try cutting board;
	let the chef be a random person wearing the apron;
	say "The chef is [the chef], or [a random person wearing the apron].";
	try a random person wearing the apron jumping;
	say "Ready." (A).

The kitchen is ready rule response (A) is "All set."

Before cutting: if the current action is cutting board and the noun is cutting board, say "Both readings."

Test me with "x tap / x slab".
