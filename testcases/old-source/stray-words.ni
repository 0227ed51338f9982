[TEST --dialect legacy]

The Dock is a room. A rope and a post are in the Dock.

The knot count is a number variable that varies.

Before tieing the rope to something:
	increment the knot count;
	now the rope is lit:

Instead of tieing the rope to the post: say "Knot [knot count][if the rope is lit], glowing[end if]."

Include (- Global tide; -).

To decide whether the tide level is (N - a number): (- (tide == {N}) -).
To --/-- now the tide level is (N - a number): (- tide = {N}; -).

Table of Moorings
berth
the Dock
nowhere

Instead of waiting:
	now the tide level is 4;
	now the knot count is 7;
	if the tide level is 4, say "High water, [knot count], [berth in row 2 of the Table of Moorings]."

Test me with "tie rope to post / z".
