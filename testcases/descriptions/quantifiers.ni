The Hall is a room. The Yard is east of the Hall. The Cellar is a dark room. It is below the Hall.
The Grounds is a region. The Yard is in the Grounds.
A lamp, a fig and a plum are in the Hall. The fig and the plum are edible.
A crate is an open container in the Yard. A nail is in the crate. A shelf is a supporter in the Hall.
Ada and Eve are women in the Yard. Tom is a man in the Cellar. Ada carries a cat. The cat is an animal.
The player carries a bun. The bun is edible. Eve wears a hat.
Colour is a kind of value. The colours are red, green and blue. A colour can be seen or unseen. Red is seen.
Green and blue are unseen.

To verify (C - condition): (- if ({C}) print "y"; else print "n"; -).

When play begins:
	say "Determiners: ";
	verify each woman is in the Yard;
	verify everybody is in the Yard;
	verify some of the women are carrying animals;
	verify most of the edible things are in the Hall;
	verify almost all of the edible things are in the Hall;
	verify no man is in the Yard;
	verify none of the men is in the Cellar;
	verify all of the women are not in the Hall;
	verify two women are in the Yard;
	verify exactly one woman is in the Yard;
	verify at most one man is in the Cellar;
	verify fewer than 2 women are in the Yard;
	verify all but one of the edible things are in the Hall;
	verify every colour is seen;
	verify any colour is seen;
	verify anyone is carrying all of the animals;
	say " should be ynyynynyynynynyy.";
	say "There is: ";
	verify there is a woman in the Yard;
	verify there are women in the Hall;
	verify there is more than one woman in the Yard;
	verify there is nobody in the Cellar;
	verify there is nothing on the shelf;
	verify there are more than three edible things;
	verify there is a man;
	verify there is no man in the Hall;
	verify there are no doors;
	say " should be ynynynyyy.";
	say "Places: ";
	verify the nail is in the Yard;
	verify the nail is in the Grounds;
	verify the nail is somewhere;
	verify the nail is nowhere;
	verify the crate contains nothing;
	verify nothing is in the crate;
	verify somebody is in an adjacent room;
	verify the Yard is mapped east of the Hall;
	verify the room north from the Hall is nothing;
	verify the room east of the Hall is the Yard;
	verify Tom is somewhere dark;
	say " should be nyynnnyyyyy.";
	say "[number of edible things carried], [number of women holding animals], [number of colours].";
	say "[The list of people who do not wear anything].";
	say "[The list of things worn by a woman who is in a lighted room].";
	say "[The list of women who are not Ada].";
	say "[The list of things which can be seen by Ada].";
	if a woman (called the keeper) is holding an animal (called the pet), say "[The keeper] has [the pet].";
	now all of the edible things in the Hall are on the shelf;
	now every colour is seen;
	say "[The list of things on the shelf]; [number of unseen colours].".
