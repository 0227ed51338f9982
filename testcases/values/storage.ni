The Hall is a room. The pea is in the Hall. The box is a container in the Hall.
A thing has a number called size. A thing has a list of numbers called marks.
A colour is a kind of value. The colours are red, green and blue. A colour has a text called mood. The mood of red is "cross".
The calls is a number that varies. The alarm is a time that varies. The ratio is a real number that varies.
The limit is always 4. The spare is initially the limit.
The hero is a person that varies. The hero is the player.

Table of Stock
item	count	label
pea	1	"one"
box	2	"two"

To decide which thing is the counted pea:
	increment the calls;
	decide on the pea.
To decide which number is the counted index:
	increment the calls;
	decide on 2.
To decide which text is the tag of (C - container): decide on "container".
To decide which text is the tag of (T - thing): decide on "thing".
To decide which object is the counted box:
	increment the calls;
	decide on the box.
To greet (C - container): say "Container. ".
To greet (T - thing): say "Thing. ".

When play begins:
	increase the size of the counted pea by 3;
	say "3: [size of the pea].";
	let L be {1, 2, 3};
	increase entry counted index of L by 10;
	say "1, 12 and 3: [L].";
	increment the count corresponding to an item of box in the Table of Stock;
	say "3: [count in row 2 of the Table of Stock].";
	now the label corresponding to a count of 3 in the Table of Stock is "three";
	if the box is an item listed in the Table of Stock, say "three: [label entry].";
	if "one" is a label listed in the Table of Stock, say "pea: [item entry].";
	if there is an item of pea in the Table of Stock, say "1: [count entry].";
	now the calls is 0;
	say "container 1: [tag of the counted box] [calls].";
	greet the counted box;
	say "2: [calls].";
	now the alarm is 11:30 PM;
	increase the alarm by 1 hour;
	say "12:30 am: [alarm].";
	now the alarm is 2 hours 10 minutes after the alarm;
	say "2:40 am: [alarm].";
	now the ratio is the limit;
	say "4.0 4 yourself: [ratio] [spare] [hero].";
	add 5 to the marks of the pea;
	now entry 1 of the marks of the pea is 6;
	say "6, none: [marks of the pea], [number of entries in the marks of the box].";
	now the mood of green is the mood of red;
	now the mood of red is "calm";
	say "cross calm: [mood of green] [mood of red].";
	let LL be {{1}, {}, {2, 3}};
	add 9 to entry 2 of LL;
	say "[LL in brace notation].";
	say "-3: [minus three].";
	repeat with the word running through {"a", "b", "c"}:
		if the word is:
			-- "a": say "first ";
			-- "b": say "second ";
			-- otherwise: say "other.";
	if the ratio is:
		-- 3.0: say "wrong.";
		-- 4.0: say "four.";
	let the shade be green;
	if the shade is:
		-- red: say "wrong.";
		-- otherwise: say "not red.";
	repeat with T running through table names:
		if T is the Table of Stock, say "Found the table.";
	let the minutes seen be 0;
	repeat with T running through times:
		increment the minutes seen;
	say "1440: [minutes seen].";
	repeat with A running through action names:
		if A is the taking action, say "Found [A].";
	repeat with B running through truth states:
		say "[B] ";
	say line break;
	repeat with U running through use options:
		if U is the serial comma option, say "Found [U].";
	say "Also [maximum text length option].";
	repeat with the step running from 1 to 9:
		say "Step [step].";
		if the step is 3, now the step is 5;
		increment the step;
	repeat with V running through verbs:
		if V is the verb contain, say "Found [V].";
	repeat with R running through responses:
		if R is the standard report waiting rule response (A), say "Found [R].".
