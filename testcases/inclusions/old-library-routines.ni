Use scoring. The Porch is a room.

Include (-
Property caption;
Object Sign with caption "the way out";

[ Demonstrate;
	SetTime(600, 5);
	BlkPrintHexadecimal(43981);
	print " ";
	CPrintOrRun(Sign, caption);
	new_line;
	ScoreSub();
];

[ Prefix;
	LTI_Insert(WORDSIZE, ' ');
	LTI_Insert(WORDSIZE, 'x');
	VM_Tokenise(buffer, parse);
	players_command = 100 + WordCount();
];
-).

To demonstrate: (- Demonstrate(); -).
To prefix the command: (- Prefix(); -).

Instead of jumping: demonstrate.
Every turn: say "[time of day]."
After reading a command when the player's command matches "me": prefix the command.
