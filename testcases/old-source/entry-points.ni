[TEST --dialect 6M62]

Include Glulx Entry Points by Emily Short.

The Booth is a room. The on/off count is a number that varies.

The windows met is a number that varies.

A glulx resetting-windows rule: increment the windows met.

A glulx input handling rule for a line-event: now the on/off count is the glk event value 1.

To recover: (- GGRecoverObjects(); -).

Instead of waiting:
	now the windows met is 0;
	recover;
	say "[windows met] window, [on/off count] letters[if glk character input is supported or glulx unicode is supported], and a keyboard[end if]."
