"The Before a Kind"

[Beside a verb, "the" and a kind mean an object that has the kind's word in its name.]

The Porch is a room. The Boot Room is north of the Porch. A key is a kind of thing. The tin is an open container in the
Porch. The latchkey is a key in the tin. The piano key is a thing in the Porch. The haunt is a room that varies.
The house number is a thing.

Every turn:
	if the key is in the tin, say "At the start of a condition, any key.";
	if the turn count > 0 and the key is in the Porch, say "After 'and', the piano key.";
	unless the tin contains the key, say "After a verb, the piano key.";
	unless the tin contains the portable key, say "With an adjective too.";
	unless there is the key in the tin, say "With a clause too.";
	say "In the room: [list of things in the room].";
	say "Its name is [printed name of the key].";
	now the number is in the tin;
	say "The tin has [list of things in the tin].";
	now the haunt is the room;
	say "The haunt is [the haunt]."

Before taking something containing the key: say "In an action, any key."

Test me with "take tin".
