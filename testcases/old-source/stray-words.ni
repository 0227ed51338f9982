[TEST --dialect legacy]

The Dock is a room. A rope and a post are in the Dock.

The knot count is a number variable that varies.

Before tieing the rope to something:
	increment the knot count;
	now the rope is lit:

Instead of tieing the rope to the post: say "Knot [knot count][if the rope is lit], glowing[end if]."

Test me with "tie rope to post".
