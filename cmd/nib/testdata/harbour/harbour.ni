"Harbour <Light>" by A Keeper

Include Basic Screen Effects by Emily Short.

Release along with an interpreter.

Figure of Dusk is the file "dusk.png" ("A lighthouse at dusk").
Sound of Bell is the file "bell.aiff".

The Quay is a room. "The last boat is in, and the light on the point has not been lit. Steps lead [link]up[end link] to the gallery."
The Gallery is above the Quay. "The great lens waits, [red letters]cold[default letters] and dark."

The lantern is in the Quay. The bell is scenery in the Quay. The fuse is scenery in the Quay.
The chart is scenery in the Quay. The description of the chart is "It says <img src=x> & no more."
The die is scenery in the Quay. The description of the die is "It shows [a random number from 1000 to 9999] pips."

When play begins:
	open the side windows;
	now the right hand status line is "[the time of day]";
	display the Figure of Dusk.

Before reading a command:
	begin the side text;
	say "[bold type]You have[roman type][line break][a list of things carried by the player]";
	end the side text.

Instead of burning the fuse: say "It fizzes."; start the timer.
Instead of attacking the bell: play the Sound of Bell; ask to be told when the Sound of Bell ends.
Instead of waiting: say "Press a key."; let K be the chosen letter; say "That was key [K]."

To say link: (- Link(1); -).
To say end link: (- Link(0); -).
To say red letters: (- Redden(true); -).
To say default letters: (- Redden(false); -).
To open the side windows: (- OpenSides(); -).
To begin the side text: (- BeginSide(); -).
To end the side text: (- EndSide(); -).
To start the timer: (- StartTimer(); -).
To ask to be told when (S - sound name) ends: (- Notify({S}); -).

Include (-
#Ifdef TARGET_GLULX;
Global side_window;
Global paint_window;
[ OpenSides;
	side_window = glk_window_open(gg_mainwin, winmethod_Right + winmethod_Proportional, 25, wintype_TextBuffer, 300);
	paint_window = glk_window_open(side_window, winmethod_Below + winmethod_Fixed, 60, wintype_Graphics, 301);
	Paint();
	glk_request_hyperlink_event(gg_mainwin);
	glk_request_mouse_event(paint_window);
];
[ Paint;
	glk_window_set_background_color(paint_window, $27405C);
	glk_window_clear(paint_window);
	glk_window_fill_rect(paint_window, $F4C95D, 20, 20, 20, 20);
];
[ Link value; glk_set_hyperlink(value); ];
[ Redden on ink; ink = -1; if (on) ink = $C02020; @copy $FFFFFFFF sp; @copy ink sp; @glk $1100 2 0; ];
[ BeginSide; glk_window_clear(side_window); glk_set_window(side_window); ];
[ EndSide; glk_set_window(gg_mainwin); say__p = 0; ];
[ StartTimer; glk_request_timer_events(50); ];
[ Notify sound; glk_schannel_play_ext(gg_foregroundchan, ResourceIDsOfSounds-->sound, 1, 7); ];
[ HandleGlkEvent event context line;
	if (event-->0 == evtype_Arrange) Paint();
	if (event-->0 ~= evtype_Timer or evtype_Hyperlink or evtype_MouseInput or evtype_SoundNotify) return 0;
	glk_cancel_line_event(gg_mainwin, 0);
	switch (event-->0) {
		evtype_Timer: glk_request_timer_events(0); print "Bang!^";
		evtype_MouseInput: print "A click at ", event-->2, ",", event-->3, ".^";
		evtype_SoundNotify: print "The bell fades: ", event-->3, ".^";
		evtype_Hyperlink:
			line-->0 = 1;
			line->WORDSIZE = 'u';
			return 2;
	}
	print ">";
	glk_request_line_event(gg_mainwin, line + WORDSIZE, INPUT_BUFFER_LEN - WORDSIZE, 0);
	return 0;
];
#Endif;
-).
