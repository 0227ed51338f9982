[Names of the story's own that the library also uses, in other senses.]
The Shed is a room. A thing has a number called time. The active is a number that varies.
A rake is in the Shed. The time of the rake is 4. A thing called the seem is in the Shed.
The pastime is an activity that varies.
To say lack: say "a shortage".

When play begins:
	now the pastime is the reading a command activity;
	say "[time of the rake], [active]. [We] [lack verb] a hoe.".

Test me with "drop me / take rake".
