[TEST --dialect 6M62]

The Archive is a room. The clerk's stamp is in the Archive.

Include (-
@p Stamping.
It's here that the clerk's marks are counted.

@c
Global stamps = 2;
{-call:Ledger::compile_marks}

[ CountStamps;
	if ((+ the clerk's stamp +) in location) print stamps, " stamps^";
];

[ CountLedgers;
	return {-value:NUMBER_CREATED(ledger)};
];

[ DescribeDeed;
	print "deed: ";
	Take, Drop: "moving";
	default: "other";
];
-) after "Stamps" in "Output.i6t".

Include (- #Ifdef NEVER; -) before "Light.i6t".
Include (- #Endif; -) after "Light.i6t".

To count stamps: (- CountStamps(); -).
To describe the deed: (- sw__var = action; DescribeDeed(); -).

The dusting rule translates into I6 as "OLD_DUSTING_R".
The dusting rule is listed in the carry out sleeping rules.
The block sleeping rule is not listed in any rulebook.

Before doing something:
	count stamps;
	describe the deed.

Test me with "sleep / take stamp".
