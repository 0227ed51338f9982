"Low Water" by Anonymous

[TEST --dialect legacy]

The Slipway is a room. The motto is a text that varies. The motto is "Hold fast".

Include (-
[ PRINT_OBITUARY_HEADLINE_R;
	print "^== ", (string) Story, " by ", (string) Story_Author, ": ";
	if (deadflag ofclass Routine) deadflag();
	if (deadflag ofclass String) print (string) deadflag;
	print ". ", (string) (+ motto +), (string) " ==^";
];
-) instead of "Print Obituary Headline Rule" in "OrderOfPlay.i6t".

To carve (T - text): (- print (string) {T}, "^"; -).

To engrave (place - a room): (- self = {place}; print (string) self.short_name, " of all ", (string) self.K1_room::plural, "^"; -).

Instead of jumping:
	engrave the Slipway;
	carve "Here ends turn [turn count]";
	end the story saying "Stuck on [the location]".

Test me with "jump".
