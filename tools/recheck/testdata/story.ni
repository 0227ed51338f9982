"The Mill" by Ann Miller

Include Gears by Ann Miller.

Part 1 - Things

The Mill is a room. The Loft is above the Mill. The brass lantern is a device in the Mill.
The sack is a container in the Loft. A thing can be dusty. The miller is a man in the Mill.
The description of the lantren is "Spare."
The tally is a number that varies. A cart is a kind of vehicle.
Towing relates one thing to one thing. The verb to tow means the towing relation. The sack tows the lantern.

Table of Prices
item	price
sack	3
lantern	5

Part 2 - Rules

Instead of taking a device (called the gadget):
	say "[The gadget] [are] too hot.";
	if the gadget is dusty:
		now the gadget is not dusty;
	otherwise:
		increment the tally.

After jumping, say "Flour rises from [the list of things in the location]."

Every turn (this is the grinding rule):
	say "The stones turn." (A);
	if the tally is 3, say "They squeal [tally] times." (B);
	the bell rings in two turns from now.
Every turn when the tally is 4: polish the lantern;
Before waiting:
	let the total be 0; [Pence.]
	repeat through the Table of Prices:
		increase the total by the price entry;
	say "That makes [total]."

At the time when the bell rings:
	say "Dong, says the café bell."

This is the greeting rule:
	say "Hello." (A).

When play begins:
	now the greeting rule response (A) is "Hello, [tally]."

To polish (item - a thing):
	now the item is not dusty;
	if the tally is:
		-- 1: say "Once.";
		-- otherwise: say "Again."

To decide which number is the double of (N - a number):
	decide on N times 2.

To announce (V - a sayable value of kind K):
	say "[V]!"

Definition: a thing is grand:
	if it is dusty, no;
	yes.

Report sleeping:
	announce the double of the tally;
	wind the lantern.
