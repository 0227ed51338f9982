"The Last Keeper" by "The nib project"

The story headline is "A short example".

Use scoring. The maximum score is 2.

Chapter 1 - The island

The Jetty is a room. "Your boat knocks against the piles. A path climbs north, and shingle stretches east."

The Shingle Beach is east of the Jetty. "Wrack and driftwood mark the last high tide."

The Cliff Path is north of the Jetty. "The wind is stronger here. The lighthouse stands to the north, and a slope of scree drops southeast."

Southeast of the Cliff Path is the Shingle Beach. Northwest of the Shingle Beach is nowhere.

The Walled Garden is west of the Cliff Path. "Nothing grows here now but thrift."

The Shore is a region. The Jetty, the Shingle Beach, the Cliff Path and the Walled Garden are in the Shore.

The sea is a backdrop in the Shore. The description is "Grey, and getting up."

A flowerpot is in the Walled Garden. The iron key is a thing.

Instead of looking under the flowerpot when the iron key is off-stage:
	now the player carries the iron key;
	increase the score by 1;
	say "Keepers are creatures of habit. You pocket [an iron key]."

Chapter 2 - The lighthouse

The oak door is a locked door. It is north of the Cliff Path and south of the Kitchen. The iron key unlocks it.

The Kitchen is a room. "A cold stove, a store to the east, and a stair that winds up."

The Oil Store is east of the Kitchen. A can of paraffin is in the Oil Store.

The Lantern Room is above the Kitchen. "Glass on every side, and the dusk beyond it."

The Tower is a region. The Kitchen, the Oil Store and the Lantern Room are in the Tower.

The great lamp is a device in the Lantern Room. It is fixed in place.

Check switching on the great lamp:
	unless the player carries the can of paraffin, say "The reservoir is dry." instead.

After switching on the great lamp:
	increase the score by 1;
	say "You fill the reservoir and light the wick. Far out, a ship alters course.";
	end the story finally saying "The light is lit".

Test me with "n / w / look under flowerpot / e / unlock door with key / n / e / take can / w / up / switch on lamp".
