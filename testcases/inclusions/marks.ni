"Marked from Inform 6"

The Porch is a room. The mat is in the Porch. The pin is a thing.

To mark (O - object): (- give {O} (+ marked for listing +); -).

Instead of waiting:
	mark the pin;
	try looking;
	say "Still marked: [the list of marked for listing things]."

Test me with "z".
