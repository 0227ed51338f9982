The Yard is a room. Ann is a woman in the Yard. The cloak and the anvil are things.

Rivalry relates one person to another (called the rival). The verb to vie with means the rivalry relation.
The verb to adorn means to be worn by.
The operator >> means the numerically-greater-than relation.
A heft is a kind of value. 1kg specifies a heft. The verb to weigh means the heft property. A thing has a heft.

Ann vies with yourself. The cloak adorns Ann. The anvil weighs 40kg.

There is a list of numbers based rulebook called tallying.
Tallying a list of numbers (called L): say "Tallied [L]."

When play begins:
	say "[rival of the player], [list of things worn by Ann], [heft of the anvil], [whether or not 2 >> 1].";
	follow the tallying rules for {1, 2}.
