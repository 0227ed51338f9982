"The Wandering Door"

The Hall is a room. The oak door is a door. It is north of the Hall and south of the Study. The Cellar is below the Hall.
The mist is a backdrop in the Study.

Include (-
[ SetExit room way portal;
	Map_Storage-->(room.IK1_Count*No_Directions + way.IK3_Count) = portal;
];
[ Rehang portal room way;
	SetExit((portal.&found_in)-->1, (+ south +), nothing);
	(portal.&found_in)-->1 = room;
	SetExit(room, way, portal);
	SignalMapChange();
];
[ IsUnderground; return location == (+ Cellar +); ];
-).

To rehang (D - door) to the (way - direction) of (R - room): (- Rehang({D}, {R}, {way}); -).
To sink (B - backdrop): (- {B}.found_in = IsUnderground; -).

Instead of jumping:
	rehang the oak door to the east of the Cellar;
	sink the mist;
	say "From [the back side of the oak door] it leads [direction of the oak door from the Cellar]."

Test me with "n / x mist / s / jump / n / x mist / e".
