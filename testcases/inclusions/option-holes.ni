[TEST --basic]

To knock, loudly or at length: (- if ({loudly}) print "BANG"; else print "tap"; if ({at length}) print "..."; new_line; -).

To begin:
	knock;
	knock, loudly;
	knock, at length.
