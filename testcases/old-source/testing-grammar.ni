[TEST --dialect legacy]

The Orchard is a room. The Shed is a room. The rake is in the Shed.

Pruning is an action applying to nothing. Understand "tree" as pruning. Report pruning: say "Snip."

Include (-
[ FarawayScope item;
	if (scope_stage == 1) rfalse;
	objectloop (item provides KD_Count) PlaceInScope(item, true);
];
[ CensusSub; "One orchard."; ];

{-testing-command:fetch}
	* scope=FarawayScope -> XPurloin;
{-testing-command:tree}
	* -> Census;
-) instead of "Grammar" in "Tests.i6t".
