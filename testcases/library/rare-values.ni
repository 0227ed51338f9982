"Rare Values"

The Hall is a room. The Den is north of the Hall. The hatch is a door. It is above the Hall and below the Attic.
A hue is a kind of value. The hues are red, green and blue.
Definition: a hue is warm if it is red.
A pot is a kind of container. A pot has a hue. The jug is a pot in the Hall. The urn is a pot in the Hall. The jug is red. The urn is blue.
The coin is in the urn. The mat is a supporter in the Hall. The pen is on the mat. The nib is part of the pen. The card is in the Hall.
Pairing relates various things to various things. The verb to match up with means the pairing relation. The card matches up with the pen.
Understand "in [something related by reversed containment]" as a thing.
Understand "on [something related by reversed support]" as a thing.
Understand "of [something related by reversed incorporation]" as a thing.
Understand "for [something related by pairing]" as a thing.
The fog is a backdrop. It is everywhere.

Table of Prices
item	cost	label
jug	3	"small"
urn	--	--

Voting is an action applying to one truth state. Understand "vote [truth state]" as voting.
Report voting: say "[truth state understood]."
Measuring is an action applying to one real number. Understand "measure [real number]" as measuring.
Report measuring: say "[real number understood]."

To decide which hue is a sample of (D - a description of hues): decide on a random D.
To decide which number is the tally of (D - a description of hues): decide on the number of D.
The plan is an action that varies.
The grid is a list of lists of numbers that varies.

Instead of thinking:
	say "[a sample of warm hues] [tally of hues].";
	now the grid is {{1, 2}, {3}};
	let the copy be the grid;
	now entry 1 of entry 2 of the grid is 9;
	add 4 to entry 1 of the grid;
	say "[grid in brace notation] [copy in brace notation].";
	if there is a cost corresponding to an item of jug in the Table of Prices, say "Jug priced.";
	if there is no cost corresponding to an item of urn in the Table of Prices, say "Urn unpriced.";
	if there is no label corresponding to an item of pen in the Table of Prices, say "Pen unlisted.";
	now the cost corresponding to an item of urn in the Table of Prices is 7;
	now the label corresponding to an item of urn in the Table of Prices is "tall";
	blank out the cost corresponding to an item of jug in the Table of Prices;
	showme the contents of the Table of Prices;
	now the plan is the action of thinking;
	if the plan is the current action, say "As planned.";
	let R be the pairing relation;
	if R relates the card to the pen, say "Paired.";
	now R relates the coin to the jug;
	if the coin matches up with the jug, say "Paired again.";
	change the north exit of the Hall to nothing;
	say "[room north from the Hall]; [other side of the hatch from the Attic]; [direction of the hatch from the Attic].";
	if the fog is everywhere, say "Fog all over.";
	now the fog is nowhere;
	if the fog is not everywhere, say "Fog lifting."

Instead of jumping:
	say "[ceiling of -1.5] [ceiling of 1.2] [arctangent of 1.0] [hyperbolic tangent of 1.0] [cube root of -27.0].";
	let X be a random real number between 1.0 and 2.0;
	if X >= 1.0 and X <= 2.0, say "In range.";
	let Y be given by Y = n^3 where Y is a number, n is 4;
	say "[Y]."

Instead of sleeping: display the boxed quotation "One line
and another".

Test me with "think / jump / x coin in urn / x coin in jug / x pen on mat / x nib of pen / x card for pen / vote true / vote false / measure -2.5 / measure 3 x 10^2 / sleep / look".
