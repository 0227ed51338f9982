[TEST --dialect legacy]

The Pantry is a room. The shelf is a supporter in the Pantry. The jar is on the shelf.

The motto is some text that varies. The motto variable translates into I6 as "motto".

Include (- Global motto; -).

Include (-
[ L__M deed number item;
	if (deed == ##ListMiscellany) { print " (upon "; rtrue; }
	if (deed == ##Miscellany) "Notice ", number;
	print "Message ", number;
	if (item) print " on ", (the) item;
	IS3__TX = "was";
	".";
];
-) instead of "Printing Mechanism" in "Language.i6t".

To say the motto raw: (- print (string) motto; -).
To shout (words - text): (- CPrintOrRun({words}); -).

After jumping:
	issue library message looking action number 5 for the shelf;
	say "There [is-are a list of things on the shelf].";
	now the motto is "waste not";
	say "[the motto raw], ";
	shout "want not.";
	award 2 points.
