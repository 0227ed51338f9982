[A property of values can be given to GProperty by the name that it translates into.]

The Studio is a room.

Hue is a kind of value. The hues are ochre and teal. A hue has a number called depth. The depth of teal is 4.
The depth property translates into Inter as "hue_depth".

To decide which number is the sounding of (V - a value of kind K): (- GProperty({-strong-kind:K}, {V}, hue_depth) -).
To deepen (V - a value of kind K): (- WriteGProperty({-strong-kind:K}, {V}, hue_depth, 9); -).

When play begins:
	deepen ochre;
	say "[sounding of teal] and [depth of ochre]."

Test me with "look".
