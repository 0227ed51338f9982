"Call Points"

The Attic is a room. The trunk and the moth are in the Attic.

The starts is a number that varies.
Before starting the virtual machine: increment the starts.

Include (-
[ VIRTUAL_MACHINE_STARTUP_R;
	CarryOutActivity(STARTING_VIRTUAL_MACHINE_ACT);
	VM_Initialise();
	rfalse;
];
-) replacing "VIRTUAL_MACHINE_STARTUP_R".

Include (-
[ DoScopeAction item;
	if (item == (+ moth +)) return;
	if (scope_reason == TESTSCOPE_REASON && item == parser_one) parser_two = true;
	if (scope_reason == PARSING_REASON) MatchTextAgainstObject(item);
];
[ KindName kind;
	switch (kind) {
		NUMBER_TY: print "number";
		TEXT_TY, TIME_TY: print "other";
	}
];
-) replacing "DoScopeAction".

To say the sort of (V - value of kind K): (- KindName({-strong-kind:K}); -).

Instead of waiting: say "Started [starts] time[s]; [list of visible things]; [the sort of 3], [the sort of the time of day]."

Test me with "z / x moth".
