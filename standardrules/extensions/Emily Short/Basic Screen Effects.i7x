Version 8 of Basic Screen Effects by Emily Short begins here.

"Clearing the screen, waiting for keys, centring text and laying out the status line. This is nib's stand-in for the extension of this name by Emily Short."

Use authorial modesty.

Section - Clearing the screen

To clear the/-- screen: (- VM_ClearScreen(WIN_ALL); -).
To clear only the/-- main screen: (- VM_ClearScreen(WIN_MAIN); -).
To clear only the/-- status line: (- VM_ClearScreen(WIN_STATUS); -).

Section - Waiting for key-presses, quitting suddenly

Include (-
[ IsScrollingKey key;
	#Ifdef TARGET_GLULX;
	return key == -4 or -5 or -10 or -11 or -12 or -13;
	#Ifnot;
	return key == 129 or 130;
	#Endif;
];

[ KeyPause key;
	do key = VM_KeyChar(); until (IsScrollingKey(key) == false);
];

[ SPACEPause key;
	do key = VM_KeyChar(); until (key == 13 or 31 or 32);
];

[ GetKey;
	return VM_KeyChar();
];
-).

To wait for any key: (- KeyPause(); -).
To wait for the/-- SPACE key: (- SPACEPause(); -).
To decide what number is the chosen letter: (- GetKey() -).
To stop the/-- game abruptly: (- quit; -).

Pausing the game is an activity.

To pause the/-- game:
	carry out the pausing the game activity.

For pausing the game (this is the standard pausing the game rule):
	say "[paragraph break]Please press SPACE to continue." (A);
	wait for the SPACE key;
	clear the screen.

Section - Showing the current quotation

To show the/-- current quotation: (- ClearBoxedText(); -).

Section - Centering text on-screen

Include (-
Constant LONGEST_CENTRED_TEXT = 63;

[ CentringMargin text  length;
	length = TEXT_TY_CharacterLength(text);
	if (length > LONGEST_CENTRED_TEXT) length = LONGEST_CENTRED_TEXT;
	return (VM_ScreenWidth() - length)/2;
];

[ CenterPrintComplex text  margin;
	font off;
	new_line;
	margin = CentringMargin(text) - 1;
	if (margin > 0) spaces margin;
	TEXT_TY_Say(text);
	font on;
];

[ CenterPrint text row  margin;
	margin = CentringMargin(text);
	if (margin < 1) margin = 1;
	VM_MoveCursorInStatusLine(row, margin);
	TEXT_TY_Say(text);
];
-).

To center (quote - text): (- CenterPrintComplex({-by-reference:quote}); -).
To center (quote - text) at the/-- row (depth - a number): (- CenterPrint({-by-reference:quote}, {depth}); -).
To decide what number is screen width: (- VM_ScreenWidth() -).
To decide what number is screen height: (- VM_ScreenHeight() -).

Section - Customizing the status line

The right alignment depth is a number that varies.
The right alignment depth variable translates into Inter as "right_alignment_depth".
The right alignment depth is usually 14.

Include (-
[ DeepStatus rows  row width;
	VM_StatusLineHeight(rows);
	width = VM_ScreenWidth();
	for (row = 1: row <= rows: row++) {
		VM_MoveCursorInStatusLine(row, 1);
		spaces width;
	}
];

[ I7_MoveCursor row;
	VM_MoveCursorInStatusLine(row, 1);
];

[ RightAlign row  column;
	column = VM_ScreenWidth() - right_alignment_depth;
	if (column < 1) column = 1;
	VM_MoveCursorInStatusLine(row, column);
];
-).

To deepen the/-- status line to (depth - a number) rows: (- DeepStatus({depth}); -).
To move the/-- cursor to (depth - a number): (- I7_MoveCursor({depth}); -).
To right align the/-- cursor to (depth - a number): (- RightAlign({depth}); -).

Table of Ordinary Status
left	central	right
"[location]"	""	"[score]/[turn count]"

The status bar table is a table name that varies. The status bar table is usually the Table of Ordinary Status.

To fill the/-- status bar/line with (selected table - a table-name):
	deepen the status line to the number of rows in the selected table rows;
	let the current row be 0;
	repeat through the selected table:
		increment the current row;
		move the cursor to the current row;
		if there is a left entry, say "[left entry]";
		if there is a central entry, center the central entry at row the current row;
		right align the cursor to the current row;
		if there is a right entry, say "[right entry]".

Section - Color effects (for Z-machine only)

To say default letters: (- @set_colour 1 1; -).
To say black letters: (- @set_colour 2 0; -).
To say red letters: (- @set_colour 3 0; -).
To say green letters: (- @set_colour 4 0; -).
To say yellow letters: (- @set_colour 5 0; -).
To say blue letters: (- @set_colour 6 0; -).
To say magenta letters: (- @set_colour 7 0; -).
To say cyan letters: (- @set_colour 8 0; -).
To say white letters: (- @set_colour 9 0; -).

To turn the/-- background black: (- @set_colour 0 2; -).
To turn the/-- background red: (- @set_colour 0 3; -).
To turn the/-- background green: (- @set_colour 0 4; -).
To turn the/-- background yellow: (- @set_colour 0 5; -).
To turn the/-- background blue: (- @set_colour 0 6; -).
To turn the/-- background magenta: (- @set_colour 0 7; -).
To turn the/-- background cyan: (- @set_colour 0 8; -).
To turn the/-- background white: (- @set_colour 0 9; -).

Basic Screen Effects ends here.

---- DOCUMENTATION ----

This is nib's own version of Basic Screen Effects, with the same names and wordings as the extension by Emily Short. If that is installed, it is used instead.

Clearing: "clear the screen", "clear only the main screen" and "clear only the status line".

Waiting: "wait for any key", "wait for the SPACE key", and "pause the game", which asks for SPACE and then clears the screen. "The chosen letter" waits for a key and gives its code. "Stop the game abruptly" quits with no final question.

Placing text: "center T" prints a line in the middle of the screen, and "center T at row N" does so in the status line. "Screen width" and "screen height" are measured in characters. "Show the current quotation" shows a boxed quotation without waiting for the prompt.

In a rule for constructing the status line, "fill the status bar with" a table that has the columns left, central and right gives the status line one row for each of the table's. The right column starts "right alignment depth" characters from the edge.

On the Z-machine, "[red letters]" and "turn the background red" change colours, as do black, green, yellow, blue, magenta, cyan and white. "[default letters]" puts both back.

Example: * Signal Box - A status line of two rows.

	*: "Signal Box"

	Include Basic Screen Effects by Emily Short.

	The Signal Box is a room. The lever is a fixed in place device in the Signal Box.

	Table of Signals
	left	central	right
	" [location]"	""	"[time of day]"
	" Down line"	"[if the lever is switched on]CLEAR[otherwise]DANGER[end if]"	""

	Rule for constructing the status line:
		fill the status bar with the Table of Signals;
		rule succeeds.

	Test me with "switch on lever".
