[TEST --basic]

Nesting something is an activity on numbers.
The nesting activity has a text called the label.

Before nesting a number (called N):
	now the label is "[label]level [N]".

For nesting a number (called N):
	if N is less than 3, carry out the nesting activity with N + 1;
	say "[label][line break]".

The naming rules are a number based rulebook producing a text.
A naming rule for a number (called N): rule succeeds with result "[N in words]".

To pair (A - a text) with (B - a text):
	say "[A]/[B][line break]".

To begin:
	carry out the nesting activity with 1;
	pair the text produced by the naming rules for 4 with the text produced by the naming rules for 105.
