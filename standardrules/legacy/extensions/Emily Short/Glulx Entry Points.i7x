Version 10/200602 of Glulx Entry Points (for Glulx only) by Emily Short begins here.

"Rulebooks for Glk's events, and for finding its objects again after a restore. This is nib's own stand-in, for old source text."

Use authorial modesty.

Section 1 - What the interpreter can do

To decide whether glk/glulx character input is/are supported: (- glk_gestalt(gestalt_CharInput, 0) -).
To decide whether glk/glulx line input is/are supported: (- glk_gestalt(gestalt_LineInput, 0) -).
To decide whether glk/glulx mouse input is/are supported: (- glk_gestalt(gestalt_MouseInput, wintype_TextGrid) -).
To decide whether glk/glulx text-grid mouse input is/are supported: (- glk_gestalt(gestalt_MouseInput, wintype_TextGrid) -).
To decide whether glk/glulx graphic-window mouse input is/are supported: (- glk_gestalt(gestalt_MouseInput, wintype_Graphics) -).
To decide whether glk/glulx timekeeping is/are supported: (- glk_gestalt(gestalt_Timer, 0) -).
To decide whether glk/glulx graphics is/are supported: (- glk_gestalt(gestalt_Graphics, 0) -).
To decide whether glk/glulx text-buffer graphics is/are supported: (- glk_gestalt(gestalt_DrawImage, wintype_TextBuffer) -).
To decide whether glk/glulx graphic-window graphics is/are supported: (- glk_gestalt(gestalt_DrawImage, wintype_Graphics) -).
To decide whether glk/glulx PNG transparency is/are supported: (- glk_gestalt(gestalt_GraphicsTransparency, 0) -).
To decide whether glk/glulx graphics window character input is/are supported: (- glk_gestalt(gestalt_GraphicsCharInput, 0) -).
To decide whether glk/glulx basic/-- sound/sounds is/are supported: (- glk_gestalt(gestalt_Sound, 0) -).
To decide whether glk/glulx mod sound is/are supported: (- glk_gestalt(gestalt_SoundMusic, 0) -).
To decide whether glk/glulx sound volume is/are supported: (- glk_gestalt(gestalt_SoundVolume, 0) -).
To decide whether glk/glulx sound notification is/are supported: (- glk_gestalt(gestalt_SoundNotify, 0) -).
To decide whether glk/glulx hyperlinks is/are supported: (- glk_gestalt(gestalt_Hyperlinks, 0) -).
To decide whether glk/glulx hyperlink input is/are supported: (- glk_gestalt(gestalt_HyperlinkInput, wintype_TextBuffer) -).
To decide whether glk/glulx unicode is/are supported: (- glk_gestalt(gestalt_Unicode, 0) -).
To decide whether glk/glulx unicode normalization is/are supported: (- glk_gestalt(gestalt_UnicodeNorm, 0) -).
To decide whether glk/glulx line input echo suppression is/are supported: (- glk_gestalt(gestalt_LineInputEcho, 0) -).
To decide whether glk/glulx line input terminators is/are supported: (- glk_gestalt(gestalt_LineTerminators, 0) -).
To decide whether glk/glulx resource streams is/are supported: (- glk_gestalt(gestalt_ResourceStream, 0) -).
To decide whether glk/glulx sounds are fully supported: (- glk_gestalt(gestalt_Sound2, 0) -).
To decide whether the/-- glk/glulx system clock is supported: (- glk_gestalt(gestalt_DateTime, 0) -).
To decide which number is the glk version: (- glk_gestalt(gestalt_Version, 0) -).

Include (-
[ AskTheMachine question  answer;
	@gestalt question 0 answer;
	return answer;
];
-).

To decide which number is the glulx version: (- AskTheMachine(0) -).
To decide which number is the interpreter version: (- AskTheMachine(1) -).
To decide whether glulx memory resizing is/are supported: (- AskTheMachine(2) -).
To decide whether glulx undo is/are supported: (- AskTheMachine(3) -).
To decide whether glulx memory copying is/are supported: (- AskTheMachine(6) -).
To decide whether glulx malloc is/are supported: (- AskTheMachine(7) -).
To decide whether glulx function acceleration is/are supported: (- AskTheMachine(9) -).
To decide whether glulx real numbers is/are supported: (- AskTheMachine(11) -).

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

[Every object goes through the rulebooks, the library's own too, so that a story can take those over.]

Include (-
[ GGRecoverObjects;
	FollowRulebook((+ glulx zeroing-reference rules +));
	OfferGlkObjects(glk_window_iterate, (+ glulx resetting-windows rules +));
	OfferGlkObjects(glk_stream_iterate, (+ glulx resetting-streams rules +));
	OfferGlkObjects(glk_fileref_iterate, (+ glulx resetting-filerefs rules +));
	if (glk_gestalt(gestalt_Sound, 0)) OfferGlkObjects(glk_schannel_iterate, (+ glulx resetting-channels rules +));
	FollowRulebook((+ glulx object-updating rules +));
];
-) replacing "GGRecoverObjects".

Include (-
[ OfferGlkObjects following rules  id;
	while (id = following(id, gg_arguments)) {
		(+ current glulx rock +) = gg_arguments-->0;
		(+ current glulx rock-ref +) = id;
		FollowRulebook(rules);
	}
];

[ ForgetLibraryObjects;
	gg_mainwin = gg_statuswin = gg_quotewin = statuswin_cursize = 0;
	gg_scriptfref = gg_scriptstr = gg_savestr = gg_commandstr = gg_command_reading = 0;
	gg_foregroundchan = gg_backgroundchan = 0;
];

[ ClaimLibraryWindow rock id;
	if (rock == GG_MAINWIN_ROCK) gg_mainwin = id;
	if (rock == GG_STATUSWIN_ROCK) gg_statuswin = id;
	if (rock == GG_QUOTEWIN_ROCK) gg_quotewin = id;
];

[ ClaimLibraryStream rock id;
	if (rock == GG_SAVESTR_ROCK) gg_savestr = id;
	if (rock == GG_SCRIPTSTR_ROCK) gg_scriptstr = id;
	if (rock ~= GG_COMMANDWSTR_ROCK or GG_COMMANDRSTR_ROCK) return;
	gg_commandstr = id;
	gg_command_reading = (rock == GG_COMMANDRSTR_ROCK);
];

[ ClaimLibraryFile rock id;
	if (rock == GG_SCRIPTFREF_ROCK) gg_scriptfref = id;
];

[ ClaimLibraryChannel rock id;
	if (rock == GG_FOREGROUNDCHAN_ROCK) gg_foregroundchan = id;
	else if (rock == GG_BACKGROUNDCHAN_ROCK) gg_backgroundchan = id;
	else return;
	glk_schannel_stop(id);
];
-).

To forget the library's glk objects: (- ForgetLibraryObjects(); -).
To claim the library's glk window: (- ClaimLibraryWindow((+ current glulx rock +), (+ current glulx rock-ref +)); -).
To claim the library's glk stream: (- ClaimLibraryStream((+ current glulx rock +), (+ current glulx rock-ref +)); -).
To claim the library's glk file: (- ClaimLibraryFile((+ current glulx rock +), (+ current glulx rock-ref +)); -).
To claim the library's glk channel: (- ClaimLibraryChannel((+ current glulx rock +), (+ current glulx rock-ref +)); -).

First glulx zeroing-reference rule (this is the built in object zeroing rule): forget the library's glk objects.
First glulx resetting-windows rule (this is the identify built in windows rule): claim the library's glk window.
First glulx resetting-streams rule (this is the identify built in streams rule): claim the library's glk stream.
First glulx resetting-filerefs rule (this is the identify built in file refs rule): claim the library's glk file.
First glulx resetting-channels rule (this is the identify built in sound channels rule): claim the library's glk channel.

Section 4 - Events

A g-event is a kind of value. The g-events are timer-event, char-event, line-event, mouse-event, arrange-event, redraw-event, sound-notify-event, hyperlink-event and volume-event.

To decide which g-event is null-event: (- 0 -).

The glk event type is a g-event that varies.
The glk event window ref is a number that varies.
The glk event value 1 is a number that varies.
The glk event value 2 is a number that varies.

To decide which g-event is the current glk event: decide on the glk event type.
To decide which number is the window of the current glk event: decide on the glk event window ref.
To decide which number is the character code returned: decide on the glk event value 1.
To decide which number is input replacement: decide on 2.
To decide which number is input continuation: decide on 1.
To decide whether the current input context is line input: decide on whether or not the library input context is 0.
To decide whether the current input context is char/character input: decide on whether or not the library input context is 1.

To wait for glk input: (- glk_select(gg_event); HandleGlkEvent(gg_event); -).
To update/redraw the/-- status line: (- DrawStatusLine(); -).
To print prompt: (- PrintPrompt(); -).

Use direct event handling translates as (- Constant DIRECT_GLK_EVENT_HANDLING; -).

Definition: a g-event is independent of the player rather than dependent on the player if it is timer-event or
it is sound-notify-event or it is arrange-event or it is redraw-event or it is volume-event.

The library input context is a number that varies.
The Glulx replacement command is a text that varies.

The glulx input handling rules are a g-event based rulebook.
The glulx input handling rules have outcomes replace player input (success) and require input to continue (success).

Last glulx input handling rule for a timer-event when the direct event handling option is inactive
(this is the redirect to GEP timed activity rule): abide by the glulx timed activity rules.
Last glulx input handling rule for a char-event when the direct event handling option is inactive
(this is the redirect to GEP character input rule): abide by the glulx character input rules.
Last glulx input handling rule for a line-event when the direct event handling option is inactive
(this is the redirect to GEP line input rule):
	follow the glulx line input rules;
	if the rule succeeded, replace player input.
Last glulx input handling rule for a mouse-event when the direct event handling option is inactive
(this is the redirect to GEP mouse input rule): abide by the glulx mouse input rules.
Last glulx input handling rule for an arrange-event when the direct event handling option is inactive
(this is the redirect to GEP arranging rule): abide by the glulx arranging rules.
Last glulx input handling rule for a redraw-event when the direct event handling option is inactive
(this is the redirect to GEP redrawing rule): abide by the glulx redrawing rules.
Last glulx input handling rule for a sound-notify-event when the direct event handling option is inactive
(this is the redirect to GEP sound notification rule): abide by the glulx sound notification rules.
Last glulx input handling rule for a hyperlink-event when the direct event handling option is inactive
(this is the redirect to GEP hyperlink rule): abide by the glulx hyperlink rules.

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
[ HandleGlkEvent event context  verdict;
	(+ glk event type +) = event-->0;
	(+ glk event window ref +) = event-->1;
	(+ glk event value 1 +) = event-->2;
	(+ glk event value 2 +) = event-->3;
	! An event is no occasion for a paragraph break, and nothing may be printed while input is awaited.
	@push say__p;
	@push say__pc;
	ClearParagraphing();
	verdict = ((+ judging a glk event +)-->1)(context);
	@pull say__pc;
	@pull say__p;
	if (verdict) return verdict;
	! The rules may have made it into another event, as when a link stands for a key or a command.
	event-->0 = (+ glk event type +);
	event-->1 = (+ glk event window ref +);
	event-->2 = (+ glk event value 1 +);
	event-->3 = (+ glk event value 2 +);
	rfalse;
];
-) replacing "HandleGlkEvent".

Glulx Entry Points ends here.
