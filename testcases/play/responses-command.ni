"Echo"

The Cave is a room. The guide is a man in the Cave.

Instead of jumping (this is the echo rule):
	say "[We] [hear] an echo." (A);
	say "It fades." (B).
Instead of thinking:
	now the echo rule response (B) is "It rings on.";
	now the echo rule response (A) is "[We] [hear] nothing.";
	say "The guide nods."

Test me with "responses / responses 2 / think / responses 2 / responses 9".
