[TEST --basic]

The end time is initially 7. The else count is initially 2.

To begin:
	let if needed be "spare";
	say "[end time] [if the end time is 7]is seven, [else count] and [end time in words][end if]; [the if needed].";
	say end time;
	say line break.
