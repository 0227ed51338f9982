[TEST --basic]

The operator >> means the numerically-greater-than relation.

Tallying is a list of numbers based rulebook.
Tallying a list of numbers (called L): say "[number of entries in L] counted."

To quote (V - a sayable value) then (L - a list of values):
	say "[one of]1[or]2[cycling] <[V]> <[L]>[line break]".

To begin:
	quote "owl" then {1, 2};
	quote true then {"a", "b"};
	if 3 >> 2, follow the tallying rules for {4, 5, 6}.
