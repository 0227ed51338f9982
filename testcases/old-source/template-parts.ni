[TEST --dialect 6M62]

The Archive is a room. The clerk's stamp is in the Archive.

Table of Deeds
deed
"lease"

Include (-
@p Stamping.
It's here that the clerk's marks are counted.

@c
Global stamps = 2;
{-log:Stamping}

[ CountStamps;
	if ((+ the clerk's stamp +) in location) print stamps, " stamps^";
	print {-value:NUMBER_CREATED(test_scenario)}, " test, seed ", {-value:rng_seed_at_start_of_play}, "^";
];

[ DescribeDeed;
	print "deed: ";
	Take, Drop: "moving";
	default: "other";
];
-) after "Stamps" in "Output.i6t".

Include (-
[ PrintTableName ledger;
	switch (ledger) {
{-call:Tables::compile_print_table_names}
		default: print "a loose sheet";
	}
];
-) instead of "Print Table Name" in "Tables.i6t".

To count stamps: (- CountStamps(); -).
To describe the deed: (- sw__var = action; DescribeDeed(); -).
To name no table: (- PrintTableName(7); -).
To beg pardon: (- L__M(##Miscellany, 10); -).

Before doing something:
	count stamps;
	describe the deed.

Instead of sleeping:
	say "[Table of Deeds], and ";
	name no table;
	say ".";
	beg pardon.

Test me with "sleep / take stamp".
