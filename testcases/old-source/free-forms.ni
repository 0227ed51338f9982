[TEST --dialect legacy]

Chapter 1 - Run together
Section 1 - With no blank line
The Forge is a room. The Yard is north of the Forge. The smith is a man in the Forge.
An anvil is a kind of supporter. An anvil is in the Forge. The tongs are in the Forge. The tongs are usually edible.
The tongs are openable. The player can be sooty. The player is sooty. Understand "prentice" as the player.
Condition is a kind of value. The conditions are cold and glowing.
Understand "heft/weigh [something]" as pushing.
Betokening relates things to things. The verb to mean (it means, they mean) implies the betokening relation.
The tongs mean the smith.

Table of Hands
hand
the player

Definition: an open container is gaping if it is lit.
To report (state - a condition) (tally - a number): say "[state] [tally] by [the actor]."

Check pushing or pulling the tongs: report glowing 2 instead.
Report touching or rubbing: say "Warm."
The every turn rule (this is bellows, part one rule): if we have examined the tongs twice, say "Seen enough."
Every turn in the Yard (this is the crow rule): say "Caw."
Every turn in the Yard (this is the crow rule): say "Caw again."
Instead of kissing the smith or attacking the smith: say "[list of things meant by the tongs] ducks."

Instead of jumping:
	if the player is not sooty, say "Clean.";
	otherwise if the tongs are openable, say "Sooty, says [hand in row 1 of the Table of Hands].";
	otherwise say "Neither."

Test me with "x prentice / heft tongs / touch tongs / x tongs / x tongs / hit smith / jump / n".
