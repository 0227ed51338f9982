"Reals and Files"

Use engineering notation.

The Lab is a room.
The File of Marks is called "marks". The File of Prose is called "prose". The File of Absence is called "absence".

Table of Long
mark
1
2
3

Table of Short
mark (number)
with 1 blank row

Table of Rules
step
can't take yourself rule

When play begins:
	say "[real square of 1.5] [arcsine of 0.5] [arccosine of 0.5] [hyperbolic arcsine of 1.0] [hyperbolic arccosine of 2.0] [hyperbolic arctangent of 0.5].";
	say "[hyperbolic arcsine of -2.0] [hyperbolic arccosine of 0.5] [1.5e3] [-2.5e-2].";
	write the File of Marks from the Table of Long;
	write "Prose." to the File of Prose;
	mark the File of Marks as not ready to read;
	mark the File of Marks as ready to read;
	if ready to read the File of Marks, say "Ready."

Instead of jumping: read the File of Marks into the Table of Short.
Instead of thinking: read the File of Prose into the Table of Short.
Instead of waiting: write the File of Marks from the Table of Rules.
Instead of sleeping: say "[text of the File of Absence]".

Test me with "jump / think / z / sleep".
