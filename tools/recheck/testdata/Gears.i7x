Gears by Ann Miller begins here.

A thing has a number called tension.

To wind (item - a thing):
	increment the tension of the item;
	say "[The item] [click]."

To click is a verb.

Check switching on a device (this is the slack spring rule):
	if the tension of the noun is 0, say "It is slack." (A) instead;
	let the holder be a random container.

Carry out switching off:
	now the tension of the noun is 0.

Gears ends here.

---- DOCUMENTATION ----

Things wind up.
