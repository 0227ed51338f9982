The Shed is a room. The trunk is a lit open container in the Shed. The rake is a thing in the Shed.
Hue is a kind of value. The hues are ochre and teal. A thing has a hue. The rake is teal.
A gadget is a kind of thing. The whisk is a gadget. The drink is in the Shed. A thing has a text called smell.

[Within its own definition, a phrase is tried last.]
To present (T - a thing): say "[T]".
To present (C - an open container):
	present C;
	say " (open)".
To say (G - a gadget): say "<[G]>".
To decide which number is the sum to (N - a number):
	if N is 0, decide on 0;
	decide on N + the sum to (N - 1).

[Descriptions are tried in the order of definition, however particular.]
To grade (T - a lit thing): say "lit".
To grade (T - a lit open container): say "lit and open".
To grade (T - teal): say "teal".
To grade (T - a thing): say "plain".

To echo (T - a topic): say "topic".
To echo (T - a text): say "text".
To rummage in (C - a container): say "never".

To say the rake: say "that old rake".
To say look: say "never".

When play begins:
	present the trunk;
	say ", [whisk], [the sum to 4].";
	say "[grades].";
	echo "this";
	say ".";
	if the rake is lit, rummage in the rake;
	say "[The rake] is [the rake], and it [look] as if it [smell].";
	let L be a list of people;
	add the rake to L;
	say "[L]."

To say grades:
	grade the trunk;
	say ", ";
	grade the rake;
	say ", ";
	grade the whisk.
