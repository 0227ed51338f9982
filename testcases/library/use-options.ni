"Use Options"

Use memory economy, fast route-finding, SUPERBRIEF room descriptions, scoring, manual pronouns and telemetry recordings.
Use predictable randomisation, unabbreviated object names, no deprecated features and authorial modesty.
Use maximum things understood at once of at least 130. Use maximum text length of at least 3000.
Use dynamic memory allocation of at least 32768. Use MAX_STATIC_DATA of 200000.

The Quay is a room. "Wet." The Store is east of the Quay. "Dry." The Loft is above the Store.
The trapdoor is a locked door. It is north of the Loft and south of the Roof.
A peg is a kind of thing. A nail is a kind of thing. 60 pegs are in the Store. 60 nails are in the Store.
The carrying capacity of the player is 200. The maximum score is 5.

The announce items from multiple object lists rule is not listed in any rulebook.
After taking: stop the action.

Instead of thinking:
	let unforced be the number of moves from the Quay to the Roof, using doors;
	let forced be the number of moves from the Quay to the Roof, using even locked doors;
	say "[best route from the Quay to the Loft], [number of moves from the Quay to the Roof], ";
	say "[unforced], [forced].";
	change the up exit of the Quay to the Loft;
	say "[best route from the Quay to the Loft].";
	let the scroll be "";
	repeat with N running from 1 to 250:
		now the scroll is "[scroll]0123456789";
	say "[number of characters in the scroll].";
	if the memory economy option is active and the serial comma option is inactive, say "Frugal.";
	increase the score by 2.

Test me with "think / e / look / take all / i / score / notify off / think / notify on / brief / verbose / w".
