[A story that asks for a window until it gets one would never go on in plain play. It gets one that is not shown.]

The Gallery is a room.

Include (-
[ Insist  pane;
	print "First try: ", glk_window_open(gg_mainwin, winmethod_Left + winmethod_Fixed, 20, wintype_TextBuffer, 210), ".^";
	while (pane == 0) pane = glk_window_open(gg_mainwin, winmethod_Left + winmethod_Fixed, 20, wintype_TextBuffer, 210);
	glk_set_window(pane);
	print "This is not seen.^";
	glk_set_window(gg_mainwin);
	glk_window_close(pane, 0);
	print "Done.^";
];
-).

To insist: (- Insist(); -).

When play begins: insist.

Test me with "look".
