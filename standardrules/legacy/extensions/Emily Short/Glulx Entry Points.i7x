Version 10 of Glulx Entry Points (for Glulx only) by Emily Short begins here.

"Rulebooks for Glk's events, and for finding its objects again after a restore. This is nib's own stand-in, for old source text."

Use authorial modesty.

Section 1 - What the interpreter can do

To decide whether glulx graphics is/are supported: (- glk_gestalt(6, 0) -).
To decide whether glulx mouse input is/are supported: (- glk_gestalt(4, 3) -).
To decide whether glulx timekeeping is/are supported: (- glk_gestalt(5, 0) -).
To decide whether glulx sound is/are supported: (- glk_gestalt(8, 0) -).
To decide whether glulx mod sound is/are supported: (- glk_gestalt(13, 0) -).
To decide whether glulx sound notification is/are supported: (- glk_gestalt(10, 0) -).
To decide whether glulx hyperlinks is/are supported: (- glk_gestalt(11, 0) -).
To decide whether glulx PNG transparency is/are supported: (- glk_gestalt(14, 0) -).

Section 2 - Rulebooks

The glulx zeroing-reference rules is a rulebook.
The glulx resetting-windows rules is a rulebook.
The glulx resetting-streams rules is a rulebook.
The glulx resetting-filerefs rules is a rulebook.
The glulx resetting-channels rules is a rulebook.
The glulx object-updating rules is a rulebook.
The glulx timed activity rules is a rulebook.
The glulx redrawing rules is a rulebook.
The glulx arranging rules is a rulebook.
The glulx sound notification rules is a rulebook.
The glulx mouse input rules is a rulebook.
The glulx character input rules is a rulebook.
The glulx line input rules is a rulebook.
The glulx hyperlink rules is a rulebook.

Section 3 - Finding objects again

The current glulx rock is a number that varies.
The current glulx rock-ref is a number that varies.

Include (-
[ IdentifyGlkObject phase type reference rock;
	if (phase == 0) return FollowRulebook((+ glulx zeroing-reference rules +));
	if (phase == 2) return FollowRulebook((+ glulx object-updating rules +));
	(+ current glulx rock +) = rock;
	(+ current glulx rock-ref +) = reference;
	switch (type) {
		0: FollowRulebook((+ glulx resetting-windows rules +));
		1: FollowRulebook((+ glulx resetting-streams rules +));
		2: FollowRulebook((+ glulx resetting-filerefs rules +));
		3: FollowRulebook((+ glulx resetting-channels rules +));
	}
];
-).

Section 4 - Events

A g-event is a kind of value. The g-events are timer-event, char-event, line-event, mouse-event, arrange-event, redraw-event, sound-notify-event and hyperlink-event.

To decide which g-event is null-event: (- 0 -).
To decide which g-event is the current glk event: (- (gg_event-->0) -).

Definition: a g-event is independent of the player rather than dependent on the player if it is timer-event or
it is sound-notify-event or it is arrange-event or it is redraw-event.

The library input context is a number that varies.
The Glulx replacement command is a text that varies.

The glulx input handling rules are a g-event based rulebook.
The glulx input handling rules have outcomes replace player input (success) and require input to continue (success).

Last glulx input handling rule for a timer-event: abide by the glulx timed activity rules.
Last glulx input handling rule for a char-event: abide by the glulx character input rules.
Last glulx input handling rule for a line-event: abide by the glulx line input rules.
Last glulx input handling rule for a mouse-event: abide by the glulx mouse input rules.
Last glulx input handling rule for a arrange-event: abide by the glulx arranging rules.
Last glulx input handling rule for a redraw-event: abide by the glulx redrawing rules.
Last glulx input handling rule for a sound-notify-event: abide by the glulx sound notification rules.
Last glulx input handling rule for a hyperlink-event: abide by the glulx hyperlink rules.

The command-counting rules are a rulebook.
The input-cancelling rules are a rulebook.
The command-showing rules are a rulebook.
The command-pasting rules are a rulebook.

A command-counting rule (this is the ordinary checking for content rule):
	if the Glulx replacement command is not empty, rule succeeds.

An input-cancelling rule (this is the cancelling input in the main window rule):
	cancel line input in the main window;
	cancel character input in the main window.

A command-showing rule (this is the print text to the input prompt rule):
	say "[input-style-for-Glulx][Glulx replacement command][roman type][line break]".

A command-pasting rule (this is the glue replacement command into parse buffer rule):
	change the text of the player's command to the Glulx replacement command;
	rule succeeds.

To cancel line input in the/-- main window: (- glk_cancel_line_event(gg_mainwin, 0); -).
To cancel character input in the/-- main window: (- glk_cancel_char_event(gg_mainwin); -).
To say input-style-for-Glulx: (- glk_set_style(8); -).

[The verdict is 2 if the input has been replaced, -1 if it must go on, and otherwise 0.]

To decide which number is the verdict on a glk event in context (context - a number) (this is judging a glk event):
	now the library input context is the context;
	now the Glulx replacement command is "";
	follow the glulx input handling rules for the current glk event;
	if the outcome of the rulebook is the replace player input outcome, decide on 2;
	if the outcome of the rulebook is the require input to continue outcome, decide on -1;
	follow the command-counting rules;
	unless the rule succeeded, decide on 0;
	follow the input-cancelling rules;
	follow the command-showing rules;
	follow the command-pasting rules;
	if the rule succeeded, decide on 2;
	decide on 0.

Include (-
[ HandleGlkEvent event context result;
	return ((+ judging a glk event +)-->1)(context);
];
-).

Glulx Entry Points ends here.
