The Studio is a room. The easel is in the Studio. The cot is an enterable supporter in the Studio.

In the Studio is a container Called the paint tin.

A thing can be wet. A container is Usually wet. The tally is Initially 3.

Table of Objects
item
easel

Mob Rule is a scene. Mob Rule begins when play begins.
The end game is a scene. The end game begins when Mob Rule begins. The end game ends when the tally is 4.

Sketching is a rulebook.
A sketching rule: say "Second."
A rule for first sketching: say "First."

Instead of waiting in the cot: say "Never seen."

When play begins:
	follow the sketching rules;
	say "The tin is [if the the paint tin is wet]wet[otherwise]dry[end if], and the tally is [the the tally].";
	say "The table has [the item in row 1 of the Table of Objects]."

Every turn during the end game: say "The end game goes on."

Test me with "enter cot / wait".
