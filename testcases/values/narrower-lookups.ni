The Yard is a room. The crate is a container in the Yard. The cart is a vehicle in the Yard. The ramp is a supporter in the Yard.
Al is a man in the Yard. The rope is in the Yard.
Parking relates one container to one supporter. The verb to park on means the parking relation. The crate parks on the ramp.
Homing relates various things to one room. The verb to home to means the homing relation. The cart homes to the Yard.
Tying relates one thing (called the anchor) to various things. The verb to tie means the tying relation. The crate ties the rope.
Fancying relates various things to various things. The verb to fancy means the fancying relation.
The cart fancies the ramp. The cart fancies Al.

When play begins:
	say "[the room to which the cart relates by the homing relation].";
	say "[the supporter to which the cart relates by the fancying relation].";
	shunt;
	say "[the vehicle that relates to the ramp by the parking relation].";
	say "[the vehicle that relates to the rope by the tying relation]."

To shunt:
	now the cart parks on the ramp;
	now the anchor of the rope is the cart.
