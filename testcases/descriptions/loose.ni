The Shed is a room. The trunk is an open container in the Shed. The rake is a thing in the trunk. The lantern is a lit thing in the Shed.
The Lawn is south of the Shed. The Grounds is a region. The Lawn is in the Grounds. Ada is a woman in the Lawn. Ada carries a plum. The plum is edible.
A thing can be rusty. The rake is rusty. The rusty nail is in the Lawn. A thing has a number called worth.
Hue is a kind of value. The hues are ochre and teal. A thing has a hue. The rake is teal.
Season is a kind of value. The seasons are spring and autumn. Autumn has a number called the depth. A season has a text called the mood.
Definition: a container is full rather than slack if something is in it.
The count is a number that varies. The spare is an object that varies.
The description of the trunk is "[if trunk]Itself[end if][if rake]Wrong[end if][if container], a container[end if]."

Table of Prices
item	price
rake	3
plum	5

When play begins:
	say "Adjectives as nouns: ";
	if Ada carries an edible, say "y"; otherwise say "n";
	if rusty is in the trunk, say "y"; otherwise say "n";
	if the Shed does not enclose a slack, say "y"; otherwise say "n";
	if there is a lit in the Shed, say "y"; otherwise say "n";
	if the rake is the rusty, say "y"; otherwise say "n";
	if teal is the rake, say "y"; otherwise say "n";
	say ".[line break]Articles: ";
	if the trunk contains a the rake, say "y"; otherwise say "n";
	let N be the (count + 2) + 1;
	if N is 3, say "y"; otherwise say "n";
	if the rake provides a worth, say "y"; otherwise say "n";
	let T be the "x";
	if T is "x", say "y"; otherwise say "n";
	say ".[line break]And before or: ";
	if (count is 1 and count is 2, or count is 0), say "y"; otherwise say "n";
	say ".[line break]Of any kind: ";
	if the Shed is slack, say "y"; otherwise say "n";
	if the spare is closed, say "y"; otherwise say "n";
	if the spare is not open, say "y"; otherwise say "n";
	say ".[line break]Provides: ";
	if autumn provides the property depth, say "y"; otherwise say "n";
	if autumn provides the property mood, say "y"; otherwise say "n";
	say ".[line break]Regions: ";
	if Ada is in the Grounds, say "y"; otherwise say "n";
	if Ada is in a region, say "y"; otherwise say "n";
	if the Lawn is in a region, say "y"; otherwise say "n";
	say ".[line break]Holders: ";
	if the trunk holds the rake, say "y"; otherwise say "n";
	if the rake is held by something, say "y"; otherwise say "n";
	if the trunk is in something, say "y"; otherwise say "n";
	if the trunk is in nothing, say "y"; otherwise say "n";
	say ".[line break]No verb: ";
	if count greater than 5, say "y"; otherwise say "n";
	if Ada in the Lawn, say "y"; otherwise say "n";
	say ".";
	say "[list of people who carry something in the Lawn]; [list of things which are not lit enclosed by the trunk].";
	if exactly one thing (called the find) is lit, say "[The find] is lit.";
	choose row 2 in the Table of Prices;
	if there is a price of 3 in the Table of Prices, say "[item entry], ";
	say "[item in row ochre of the Table of Prices].";
	let the shade be hue;
	now the plum is not anywhere;
	say "[shade], [holder of the plum]."

Test me with "x trunk".
