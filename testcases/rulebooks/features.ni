The Forge is a room. The anvil, the tongs and the bellows are in the Forge.

Tempering is an object based rulebook. The tempering rulebook has a number called the heat. The tempering rulebook has a list of texts called the notes.
Tempering rules have outcomes too soft (failure), well tempered (success - the default) and undecided (no outcome).

First tempering: now the heat is 5; add "lit" to the notes; undecided.
This is the gentle rule: say "Gently."; rule fails.
Tempering the anvil: too soft.
Tempering something portable (called the piece) (this is the quench rule): say "[The piece] at [heat], [notes]."
The gentle rule substitutes for the quench rule when the turn count is 2.
The quench rule does nothing if the turn count is 3.

The sparks rules are a rulebook. The sparks rules have default failure.
A sparks rule: say "Sparks."
A sparks rule: say "Never."

The picking rules are a rulebook producing an object.
Picking when the turn count is odd: rule succeeds with result the tongs.

The current trial is a rule that varies.

To temper (piece - a thing):
	follow the tempering rules for the piece;
	if the rule succeeded, say "Good";
	if the rule failed, say "Bad";
	say ": [outcome of the rulebook].".

Instead of waiting:
	temper the anvil;
	temper the bellows;
	follow the sparks rules;
	if the rule failed, say "Failed: [object produced by the picking rules].";
	now the current trial is the gentle rule;
	say "[current trial]; [sparks rules]; [if the sparks rules is empty]empty[otherwise]full[end if].";
	abide by the current trial;
	say "Not reached."

Instead of taking the anvil, say "Heavy."
Instead of pushing or pulling the anvil, say "Stuck."
Before pulling something: say "You brace."
Before taking or pulling the anvil: say "You spit."
Before jumping: say "Up."

Test me with "z / z / z / pull anvil / take anvil / jump".
