[TEST --dialect legacy]

The Shed is a room. The tin is a closed container in the Shed.

Include (-
Object LibraryMessages with before [;
	Wait: "The kettle ticks.";
	ListMiscellany: if (lm_n == 2) { print " (sealed)"; rtrue; }
];
-).

Test me with "z / take tin".
