The Shop is a room. "The blind is [if visited]down[otherwise]up[end if]."
A person has a number called height.
Definition: a man is tall if his height is 75 or more.
Definition: a container is large if its carrying capacity is 10 or more.
Definition: a number is round rather than ragged if the remainder after dividing it by 10 is 0.
Definition: a direction (called the way) is viable if the room the way from the location is a room.
Definition: a supporter is bare:
	if something is on it, no;
	yes.
Colour is a kind of value. The colours are red and blue. A thing has a colour.
Definition: red is loud if the player is male.
Adam is a tall man in the Shop. Ben is a man in the Shop. The height of Ben is 60.
The basket is a large container in the Shop. The thimble is a container in the Shop. It has carrying capacity 1.
The counter is a supporter in the Shop. The Store is north of the Shop.
A flamingo is a kind of animal. There are two flamingos.

When play begins:
	if Adam is taller than Ben and Ben is not the same height as Adam, say "Adam is taller.";
	if Adam is taller than 70, say "He is over 70.";
	say "[The largest container] is largest; [list of containers larger than the thimble] beats the thimble.";
	if 20 is round and 21 is ragged, say "Numbers have adjectives.";
	say "Ways: [list of viable directions].";
	if the counter is bare, say "The counter is bare.";
	if red is loud and blue is not loud, say "Only red is loud.";
	now the basket is blue;
	let the shade be blue;
	now the thimble is the shade;
	say "Blue: [list of blue things]. Birds: [number of flamingoes].".

Test me with "look".
