The Hall is a room. The Yard is north of the Hall. The Garden is a region. The Yard is in the Garden.
The box is an open openable container in the Hall. The pea and the bean are in the Hall.
The sky is a backdrop. The mist is a backdrop. The mist is everywhere.
A thing has a number called weight. The weight of the box is 9. The weight of the pea is 1.
Definition: a thing is light rather than weighty if its weight is 2 or less.
Definition: a thing is exact if its weight is 5.
A colour is a kind of value. The colours are red, green and blue. A thing has a colour.
A room can be tidy. A thing can be tidy.
Definition: a room is grand if it is the Hall.
Definition: a thing is grand if it is the box.
Definition: something is tiny if its weight is 1.
Definition: someone is famous if he is the player.

When play begins:
	now the box is a closed green container;
	say "closed and green: [whether or not the box is closed and the box is green].";
	now the box is an open container;
	say "open: [whether or not the box is open].";
	now the bean is exact;
	say "bean 5: [weight of the bean].";
	now the box is light;
	say "box 2: [weight of the box].";
	now the weight of the box is 9;
	say "weighty box and bean: [list of weighty things].";
	say "lightest not box: [whether or not the lightest thing in the Hall is the box].";
	say "pea lighter: [whether or not the pea is lighter than the box].";
	say "same weight: [whether or not the pea is the same weight as the pea].";
	let the item be an object;
	repeat with the candidate running through {the Hall, the Yard, the box, the pea}:
		if the candidate is grand, say "[candidate] is grand. ";
		if the candidate is green, say "[candidate] is green. ";
		now the candidate is tidy;
	say "tidy 2 and 2: [number of tidy rooms] and [number of tidy things].";
	say "tiny pea, famous yourself: [list of tiny things], [list of famous people].";
	now the pea is in the box;
	now the pea is here;
	say "pea in Hall: [holder of the pea]; here: [whether or not the pea is here].";
	say "mist everywhere: [whether or not the mist is everywhere]; sky not: [whether or not the sky is everywhere].";
	now the sky is everywhere;
	say "sky here: [whether or not the sky is in the Hall].";
	now the bean is in the Yard;
	say "bean in Garden: [whether or not the bean is in the Garden].";
	now the bean is nowhere;
	say "bean nowhere: [whether or not the bean is nowhere]; somewhere: [whether or not the bean is somewhere].";
	now the Yard is mapped east of the Hall;
	say "east Yard: [room east of the Hall].";
	now the Yard is not mapped east of the Hall;
	say "east nothing: [room east of the Hall].";
	now nothing is tidy;
	now all rooms are not tidy;
	say "tidy 0 and 0: [number of tidy rooms] and [number of tidy things].";
	say "not all open: [whether or not not all things are open].";
	say "touch: [whether or not the player can touch the box].";
	say "at most: [whether or not the weight of the pea is at most 1].";
	now the player carries the pea;
	now the noun is the pea;
	now the noun is blue;
	now every thing carried by the player is tidy;
	say "tidy pea: [list of tidy blue things].".
