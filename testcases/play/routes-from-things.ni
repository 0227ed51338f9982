The Shed is a room. The Yard is west of the Shed. The Loft is above the Shed. The Pit is a room.
Bo is a man in the Yard. The ghost is a thing.

When play begins:
	repeat with spot running through {Bo, ghost}:
		say "[spot] is next to [list of rooms adjacent to the spot].";
		repeat with goal running through {Yard, Loft, Pit}:
			say "To [goal]: [best route from the spot to the goal], [number of moves from the spot to the goal]; ";
			say "back: [best route from the goal to the spot], [number of moves from the goal to the spot]."
