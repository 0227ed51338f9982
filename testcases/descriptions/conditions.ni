[Every condition here is true.]

The Hall is a room. The Yard is north of the Hall. The Shed is east of the Yard. The Garden is a region. The Yard is in the Garden.
The gate is a door. It is west of the Hall and east of the Lane.
Ann is a woman in the Hall. Bob is a man in the Yard. Ann carries the bag. The bag is an open container. The pea is in the bag. Ann wears the hat.
The desk is a supporter in the Hall. The drawer is a closed openable container. It is part of the desk. The pen is in the drawer. The mug is on the desk.
A thing has a number called size. The size of the pea is 1. The size of the bag is 5. The size of the desk is 9.
Definition: a thing is big if its size is 5 or more.
Definition: a number is round if it is 10.
Definition: a text is terse if the number of characters in it is less than 3.
Definition: a thing is handy if a person carries it or a person wears it.
A colour is a kind of value. The colours are red, green and blue. A thing has a colour. The hat is blue.
Liking relates various people to various colours. The verb to like means the liking relation. Ann likes green and blue.
The verb to measure means the size property.
The target is an object that varies. The target is the pea.
The spot is a room that varies. The spot is the Yard.

When play begins:
	unless the target is a thing which is not big, say "Wrong: 1.";
	unless the target is a thing in a container carried by a woman, say "Wrong: 2.";
	unless the target is something (called the item) enclosed by Ann, say "Wrong: 3.";
	unless the target is not a container, say "Wrong: 4.";
	unless the target is a red thing which measures 1, say "Wrong: 5.";
	unless the desk is a thing bigger than the bag, say "Wrong: 6.";
	unless the bag is the biggest thing carried by Ann, say "Wrong: 7.";
	unless the desk is a supporter which incorporates a container which contains something, say "Wrong: 8.";
	unless the spot is a room adjacent to the Hall, say "Wrong: 9.";
	unless the spot is a room in the Garden, say "Wrong: 10.";
	unless the spot is north of the Hall, say "Wrong: 11.";
	unless the spot is mapped north of the Hall, say "Wrong: 12.";
	unless the Hall is east of the Lane or the Hall is mapped south of the spot, say "Wrong: 13.";
	unless the room north of the Hall is a room containing a man, say "Wrong: 14.";
	unless the holder of the holder of the pea is a woman who wears something blue, say "Wrong: 15.";
	unless every woman likes a colour, say "Wrong: 16.";
	unless Ann likes at least two colours, say "Wrong: 17.";
	unless Ann likes the colour of the hat, say "Wrong: 18.";
	unless the colour of the hat is liked by somebody, say "Wrong: 19.";
	unless some colour is liked by nobody, say "Wrong: 20.";
	unless no man likes a colour, say "Wrong: 21.";
	unless most things are red, say "Wrong: 22.";
	unless almost all things are red, say "Wrong: 23.";
	unless all but one things are red, say "Wrong: 24.";
	unless not all things are red, say "Wrong: 25.";
	unless fewer than two things are blue, say "Wrong: 26.";
	unless at most one thing is blue, say "Wrong: 27.";
	unless more than one person is not in the Hall or Bob is not in the Hall, say "Wrong: 28.";
	unless each woman carries a container, say "Wrong: 29.";
	unless Ann carries nothing which is blue, say "Wrong: 30.";
	unless Bob carries nothing, say "Wrong: 31.";
	unless nothing is on the bag or nothing is in the mug, say "Wrong: 32.";
	unless there is a man in the Yard, say "Wrong: 33.";
	unless there is nobody in the Shed, say "Wrong: 34.";
	unless there are at least two things in the Hall, say "Wrong: 35.";
	unless there is a big container, say "Wrong: 36.";
	unless nobody is in an adjacent dark room, say "Wrong: 37.";
	unless somebody is in an adjacent room, say "Wrong: 38.";
	unless the pea is somewhere, say "Wrong: 39.";
	unless the pea is not nowhere, say "Wrong: 40.";
	unless Ann encloses the pea, say "Wrong: 41.";
	unless Ann holds the bag, say "Wrong: 42.";
	unless Ann has the hat, say "Wrong: 43.";
	unless the pen is not visible, say "Wrong: 44.";
	unless Ann can see the mug, say "Wrong: 45.";
	unless Ann can not touch the pen, say "Wrong: 46.";
	unless the mug can be seen by Ann, say "Wrong: 47.";
	unless Bob cannot see Ann, say "Wrong: 48.";
	unless the desk provides the property size, say "Wrong: 49.";
	unless the Hall does not provide the property size, say "Wrong: 50.";
	unless the target provides the property colour, say "Wrong: 51.";
	unless the size of the desk is greater than the size of the bag, say "Wrong: 52.";
	unless the size of the bag + 5 is round, say "Wrong: 53.";
	unless 10 is a round even number, say "Wrong: 54.";
	unless "ab" is terse, say "Wrong: 55.";
	unless "[colour of the pea]" is not terse, say "Wrong: 56.";
	unless the hat is handy, say "Wrong: 57.";
	unless two things are handy, say "Wrong: 58.";
	unless everything carried by Ann is big, say "Wrong: 59.";
	unless everyone who wears something is a woman, say "Wrong: 60.";
	unless everything which is part of the desk is closed, say "Wrong: 61.";
	unless blue is a colour liked by Ann, say "Wrong: 62.";
	unless blue is greater than green, say "Wrong: 63.";
	unless the number of colours liked by Ann is 2, say "Wrong: 64.";
	unless the number of rooms which are not adjacent to the Hall is 3, say "Wrong: 65.";
	unless the number of things which measure 0 is greater than 3, say "Wrong: 66.";
	unless the number of people who can see the mug is 2, say "Wrong: 67.";
	unless the total size of things enclosed by Ann is 6, say "Wrong: 68.";
	unless a random thing in the bag is the target, say "Wrong: 69.";
	unless the pea is listed in the list of things which are not big, say "Wrong: 70.";
	unless the location of the pea is the Hall, say "Wrong: 71.";
	unless the front side of the gate is a room which is not in the Garden, say "Wrong: 72.";
	unless Bob is regionally in the Garden, say "Wrong: 73.";
	unless Bob is in the Garden, say "Wrong: 74.";
	unless the player is not in a room in the Garden, say "Wrong: 75.";
	unless the target is not nothing, say "Wrong: 76.";
	unless the holder of the Hall is nothing, say "Wrong: 77.";
	unless the pea is in a container held by a person, say "Wrong: 78.";
	unless the hat is not worn, say "Wrong: 79.";
	unless the bag is carried by someone who is not Bob, say "Wrong: 80.";
	unless 3 < 4 and 4 <= 4 and (5 > 6 or 2 >= 1), say "Wrong: 81.";
	if the gate is east of the Lane, say "Wrong: 82.";
	unless the best route from the Hall to the Shed is north, say "Wrong: 83.";
	unless the pea is the same colour as the bag, say "Wrong: 84.";
	unless the pea is not the same size as the bag, say "Wrong: 85.";
	unless something is the same colour as the hat, say "Wrong: 86.";
	unless the desk is bigger than everything carried by Ann, say "Wrong: 87.";
	unless nothing is bigger than the desk, say "Wrong: 88.";
	say "Checked."
