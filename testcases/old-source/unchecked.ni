[TEST --dialect legacy]

[Slips that the early compilers let pass.]

The Porch is a room. The hatch is a door. It is east of the Porch. The other side of the hatch is the Loft.
The Loft is a room. The hatch is open. The bench is a supporter in the Porch. The cushion is in the bench.

Table of Topics
title	subtable	toggle
"Credits"	a table-name	a rule
"More"	Table of Topics	--
"Rest"	a table-name	block sleeping rule

Singing is showing off.
Instead of showing off: say "[if the hatch is closed]Shut.[if the hatch is open]Open.[end if][end if][line break]".

Procedural rule: ignore the standard searching rule.

Rule for printing a parser error when parser error is not the I beg your pardon: say "Eh?"

Instead of waiting:
[	say "Not this.";
]	if the cushion has a description:
[ nor this ]		say "[number of filled rows in the Table of Topics] rows."

Test me with "sing / xyzzy / z / e".
