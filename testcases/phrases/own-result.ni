The Shed is a room.

Include (- Global result = 7; -).

To decide which number is the stored result: (- result -).
To decide which text is the verdict on (N - a number):
	if N is the stored result, decide on "right".

When play begins: say "[verdict on 7], [verdict on 8]."
