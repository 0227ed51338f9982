Version 1 of Basic Help Menu by Emily Short begins here.

"A HELP command, with a menu of advice for new players. This is nib's stand-in for the extension of this name by Emily Short."

Use authorial modesty.

Include Menus by Emily Short.

Table of Basic Help Options
title	subtable (a table name)	description	toggle (a rule)
"Introduction to [story title]"	--	"[story title] is a story in which you take part. You type what your character should do, and it tells you what comes of that."	--
"Instructions for Play"	Table of Instruction Options	--	--

Table of Instruction Options
title	subtable	description	toggle
"About Interactive Fiction"	--	"Interactive fiction is told in turns. You read a little, decide what to do, and say so in a few plain words. The story waits for you, so take as long as you like."	--
"What to do with [command prompt]"	--	"The prompt means that it is your turn. Type an order, such as OPEN THE DOOR or TAKE LAMP, and press Enter. Short commands work best, and capital letters make no difference."	--
"Getting Started"	--	"LOOK (or L) describes where you are. INVENTORY (I) lists what you have. EXAMINE (X) anything that catches your eye, yourself included."	--
"Rooms and Travel"	--	"Every place is called a room, even out of doors. Move by compass directions, which can be shortened to N, NE, E and so on, or by UP, DOWN, IN and OUT. A sketch map is often a help."	--
"Objects"	--	"You can TAKE and DROP most things, and PUT them IN or ON others. Some can be opened, worn, eaten, pushed or switched on. The descriptions usually suggest what is worth trying."	--
"Controlling the Game"	--	"SAVE keeps your place and RESTORE returns to it. UNDO takes back a turn, and AGAIN (G) repeats one. RESTART begins afresh, and QUIT stops. SCRIPT records what follows in a file."	--
"How the World is Assembled"	Table of IF Elements	--	--
"If You Get Stuck"	Table of Stuckness Advice	--	--

Table of Stuckness Advice
title	subtable	description	toggle
"Explore"	--	"Make sure that you have tried every exit, opened whatever opens, and looked in and under the furniture."	--
"Read carefully"	--	"Go back over the descriptions. When something fails, the reason given is often a clue to what would work."	--
"Be creative"	--	"Think what else your belongings might be good for. Save first, and then try something rash."	--
"Cooperate"	--	"Describe the problem to a friend. Even if they have no ideas, explaining it may give you one."	--

Table of IF Elements
title	subtable	description	toggle
"Space"	--	"A room has no near side or far side. Whatever is in it can usually be reached without walking over to it."	--
"Containment"	--	"Things can be inside containers or on top of supporters. A closed container keeps its contents out of reach, and out of sight too unless it is transparent."	--
"Types of Action"	--	"Most commands move things, change them or inspect them. Name one definite step, such as UNLOCK CHEST WITH KEY, and not a goal, such as FIND THE TREASURE."	--
"Other Characters"	--	"You can ASK or TELL people ABOUT a subject, and SHOW or GIVE things TO them. To make a request, put the name first: PORTER, OPEN THE GATE."	--

Table of Setting Options
title	subtable	description	toggle
"[if the current verbosity mode is verbose]Verbose room descriptions[end if][if the current verbosity mode is brief]Brief room descriptions[end if][if the current verbosity mode is superbrief]Superbrief room descriptions[end if]"	--	--	switch description types rule
"[if notify mode is on]Score notification on[otherwise]Score notification off[end if]"	--	--	switch notification status rule

To decide whether notify mode is on: (- (notify_mode) -).

This is the switch notification status rule:
	if notify mode is on, try switching score notification off;
	otherwise try switching score notification on.

Verbosity is a kind of value. The verbosities are brief, verbose and superbrief.

To decide what number is the current lookmode number: (- lookmode -).
To decide what verbosity is the current verbosity mode: (- lookmode -).

This is the switch description types rule:
	if the current verbosity mode is verbose:
		try preferring sometimes abbreviated room descriptions;
	otherwise if the current verbosity mode is brief:
		try preferring abbreviated room descriptions;
	otherwise:
		try preferring unabbreviated room descriptions;
	rule succeeds.

Asking for help is an action out of world and applying to nothing.
Understand "help" or "hint" or "hints" or "about" or "info" as asking for help.

Carry out asking for help (this is the help request rule):
	now the current menu is the Table of Basic Help Options;
	carry out the displaying activity;
	clear the screen;
	try looking.

Basic Help Menu ends here.

---- DOCUMENTATION ----

This is nib's own version of Basic Help Menu, with the same names and wordings as the extension by Emily Short. If that is installed, it is used instead.

HELP, HINT, ABOUT and INFO open the Table of Basic Help Options as a menu (see Menus). Continue that table to add topics, or change its first row to introduce your own story. The Table of Setting Options can be added as a submenu.

Example: * Credits - One more topic.

	*: "Credits"

	Include Basic Help Menu by Emily Short.

	The Foyer is a room.

	Table of Basic Help Options (continued)
	title	subtable	description
	"Thanks"	--	"To everyone who tested this."
	"Settings"	Table of Setting Options	--
