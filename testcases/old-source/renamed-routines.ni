[TEST --dialect legacy]

The Foundry is a room. The ingot is in the Foundry.

Include (-
Array stamp buffer 20;
[ LastLetter text;
	if (BlkType(text) ~= INDEXED_TEXT_TY) return '?';
	return BlkValueRead(text, IT_CharacterLength(text) - 1);
];
-).

To say last letter of (T - indexed text): (- print (char) LastLetter({-pointer-to:T}); -).
To say regions: (- print ZRegion(player), ZRegion(LastLetter), ZRegion("cast"), ZRegion(0); -).
To say stamp length: (- print PrintToBuffer(stamp, 20, "bronze"); -).
To decide whether accents can be shown: (- unicode_gestalt_ok -).
To decide which value is the melting point: (- 950 -).
To complain about the script: (- CreatePropertyOffsets(); GL__M(##ScriptOff, 1); -).
To decide which number is this place's tally: (- {-allocate-storage:tally}(++(I7_ST_tally-->{-advance-counter:tally})) -).

When play begins:
	say "[last letter of the printed name of the ingot] [regions] [stamp length] [melting point][if accents can be shown] é[end if].";
	complain about the script.

Instead of waiting: say "Waits: [this place's tally]."
Instead of jumping: say "Jumps: [this place's tally]."

Rule for printing a parser error when the latest parser error is not a verb I recognise error: say "No such craft."

Test me with "z / z / jump / smelt / x anvil".
