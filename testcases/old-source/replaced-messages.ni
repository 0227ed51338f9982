[TEST --dialect legacy]

The Shed is a room. The tin is a closed openable container in the Shed. A nail and an awl are in the tin.
The bench is a supporter in the Shed. The oilcan is on the bench. The boots are a plural-named thing in the Shed.

Include (-
Constant LISTAND2__TX = " en ";
Global IS2__TX = "sits ";
-) instead of "Short Texts" in "Language.i6t".

Include (-
Constant LanguageContractionForms = 2;
[ LanguageContraction letters; return letters->0 == 'o'; ];
Array LanguageArticles --> "De " "de " "een " "D'" "d'" "'n " "Die " "die " "wat " "Die " "die " "wat ";
Array LanguageGNAsToArticles --> 0 0 0 1 1 1 0 0 0 1 1 1;
-) instead of "Articles" in "Language.i6t".

Include (-
[ LanguageLM n x1;
	Take: if (n == 1) print_ret (CThatorThose) x1, " ", (IsorAre) x1, " yours now.";
	Open: print "Out of ", (the) x1, " peep "; WriteListFrom(child(x1), ENGLISH_BIT); ".";
	Search: print_ret (The) child(x1), " tops ", (ItorThem) x1, ".";
	Inv: print "You lug";
	ListMiscellany: switch (n) {
		2: print " (shut)";
		12: print "ajar";
		19: print " (atop ";
		21: print " (within ";
	}
	Miscellany: "Puzzle number ", n, ".";
];
-) instead of "Long Texts" in "Language.i6t".

Test me with "open tin / search bench / take boots / take tin / i / plugh".
