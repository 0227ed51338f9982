[TEST --basic]

The shelf is a list of lists of texts that varies.

To spoil (L - a list of texts):
	add "mould" to L.

To begin:
	let jars be {"jam", "honey"};
	add jars to the shelf;
	add jars to the shelf;
	spoil jars;
	add "tea" to entry 2 of the shelf;
	now entry 1 of jars is "salt";
	say "[jars in brace notation] [shelf in brace notation][line break]";
	add jars to jars;
	remove entry 1 of jars from jars;
	say "[jars][line break]";
	let spare be a list of texts;
	now spare is {};
	add "rice" to spare;
	extend spare to 2 entries;
	say "[spare in brace notation][line break]";
	let sizes be {5, -2, 9, 0};
	sort sizes in reverse order;
	rotate sizes;
	say "[sizes][line break]";
	repeat with round running from 1 to 2000:
		let copy be the shelf;
		add "[round]" to entry 1 of copy;
	say "[number of entries in entry 1 of the shelf][line break]".
