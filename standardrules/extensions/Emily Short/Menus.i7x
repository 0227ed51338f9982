Version 3 of Menus by Emily Short begins here.

"Full-screen menus and hints, laid out in tables. This is nib's stand-in for the extension of this name by Emily Short."

Use authorial modesty.

Include Basic Screen Effects by Emily Short.

Section 1

Menu depth is a number that varies.
The endnode flag is a number that varies.
The current menu title is a text that varies. The current menu title is usually "Instructions".
The current menu is a table name that varies. The current menu is usually the Table of Sample Options.
The current menu selection is a number that varies. The current menu selection is usually 1.

Table of Sample Options
title	subtable (a table name)	description	toggle (a rule)
"foo"	--	"bar"	--

Table of Menu Commands
number	effect
78	move down rule
110	move down rule
80	move up rule
112	move up rule
81	quit rule
113	quit rule
13	select rule
32	select rule
130	move down rule
129	move up rule
27	quit rule

This is the quit rule:
	decrement the menu depth;
	rule succeeds.

This is the move down rule:
	if the current menu selection is less than the number of filled rows in the current menu, increment the current menu selection;
	reprint the current menu.

This is the move up rule:
	if the current menu selection is greater than 1, decrement the current menu selection;
	reprint the current menu.

This is the select rule:
	choose row current menu selection in the current menu;
	let the outer title be the current menu title;
	if there is a toggle entry:
		follow the toggle entry;
		reprint the current menu;
	otherwise if there is a subtable entry:
		let the outer menu be the current menu;
		let the outer selection be the current menu selection;
		now the current menu title is the title entry;
		now the current menu is the subtable entry;
		now the current menu selection is 1;
		show menu contents;
		now the current menu is the outer menu;
		now the current menu selection is the outer selection;
		now the current menu title is the outer title;
	otherwise:
		now the current menu title is the title entry;
		now the endnode flag is 1;
		redraw status line;
		now the endnode flag is 0;
		clear only the main screen;
		say "[variable letter spacing][description entry][paragraph break]";
		pause the game;
		now the current menu title is the outer title;
		reprint the current menu.

To redraw status line: (- DrawStatusLine(); -).

Displaying is an activity.

To reprint (selected menu - a table name):
	redraw status line;
	say fixed letter spacing;
	let the current row be 0;
	clear only the main screen;
	repeat through the selected menu:
		increment the current row;
		if the current row is the current menu selection, say " >";
		otherwise say "  ";
		say " [title entry][line break]";
	say variable letter spacing.

To show menu contents:
	increment the menu depth;
	let the level be the menu depth;
	while the menu depth is at least the level:
		reprint the current menu;
		let the key code be the chosen letter;
		repeat through the Table of Menu Commands:
			if the number entry is the key code:
				follow the effect entry;
				break.

Rule for displaying (this is the basic menu contents rule):
	now the current menu selection is 1;
	show menu contents.

Rule for constructing the status line while displaying (this is the constructing status line while displaying rule):
	if the endnode flag is 0, fill the status bar with the Table of Deep Menu Status;
	otherwise fill the status bar with the Table of Shallow Menu Status;
	rule succeeds.

Table of Shallow Menu Status
left	central	right
""	"[current menu title]"	""

Table of Deep Menu Status
left	central	right
""	"[current menu title]"	""
""	""	" "
" N = Next"	""	"Q = [if menu depth > 1]Last Menu[otherwise]Quit Menu[end if]"
" P = Previous"	""	"ENTER = Select"

Table of Sample Hints
hint	used (a number)
"Sample Hint"	--

To say the-used-hints of (hint booklet - table name):
	let the current row be 0;
	clear only the main screen;
	repeat through the hint booklet:
		increment the current row;
		if there is a used entry, say "[current row]/[number of rows in the hint booklet]: [hint entry][paragraph break]".

To say known hints from (hint booklet - table name):
	choose row 1 in the hint booklet;
	if there is no used entry, now the used entry is the turn count;
	say the-used-hints of the hint booklet;
	say "Press SPACE to return to the menu or H to reveal another hint."

To say hints from (hint booklet - table name):
	let the unused count be 0;
	repeat through the hint booklet:
		if there is no used entry:
			if the unused count is 0, now the used entry is the turn count;
			increment the unused count;
	say the-used-hints of the hint booklet;
	say "Press SPACE to return to the menu[if the unused count is greater than 1] or H to reveal another hint[end if]."

This is the hint toggle rule:
	choose row current menu selection in the current menu;
	let the outer title be the current menu title;
	now the current menu title is the title entry;
	now the endnode flag is 1;
	redraw status line;
	now the endnode flag is 0;
	say known hints from the subtable entry;
	let the key code be the chosen letter;
	while the key code is not 32 and the key code is not 13 and the key code is not -6:
		if the key code is 72 or the key code is 104, say hints from the subtable entry;
		now the key code is the chosen letter;
	now the current menu title is the outer title.

Section 2 (for Glulx only)

Table of Menu Commands (continued)
number	effect
-8	quit rule
-6	select rule
-5	move down rule
-4	move up rule

Menus ends here.

---- DOCUMENTATION ----

This is nib's own version of Menus, with the same names and wordings as the extension by Emily Short. If that is installed, it is used instead.

A menu is a table with the columns title, subtable, description and toggle. Choosing a row follows its toggle rule if it has one, or else opens its subtable as a further menu, or else shows its description. To show a menu, set the "current menu" (and perhaps the "current menu title") and carry out the displaying activity.

For hints that are revealed one at a time, give a row the "hint toggle rule", and a subtable with the columns hint and used.

Example: * Timetable - A menu read from a notice.

	*: "Timetable"

	Include Menus by Emily Short.

	The Platform is a room. The timetable is fixed in place in the Platform.

	Table of Departures
	title	subtable	description	toggle
	"To the coast"	--	"Hourly, on the hour."	--
	"To the hills"	--	"Not on Sundays."	--

	Instead of examining the timetable:
		now the current menu is the Table of Departures;
		carry out the displaying activity;
		clear the screen;
		try looking.
