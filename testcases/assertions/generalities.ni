The Hall is a room. The Yard is north of the Hall.
A colour is a kind of value. The colours are red, green and blue. A colour can be warm or cool. Red is warm. A colour is usually cool.
A fruit is a kind of thing. A fruit has a colour. A fruit is usually green. A fruit is always edible.
A berry is a kind of thing. A berry is a kind of fruit.
A fruit can be raw, ripe or rotten (this is its ripeness property). A berry is usually ripe.
A fruit can be small, middling or huge. A fruit can be sweet, sour or bland.
A thing can be sticky. Something edible is usually sticky.
A basket is a kind of container. Every basket contains two berries. Every basket is open.
A shoe is a kind of wearable thing. Every man wears a shoe (called his left shoe).
A floor is a kind of thing. A floor is in every room.
Bob is a man in the Hall. The hamper is a basket in the Hall.
The plum is a rotten blue fruit in the Yard.
Preference relates various people to one colour. The verb to prefer means the preference relation. Every man prefers red.
Pairing relates one thing to one thing. The verb to pair with means the pairing relation.
A sock is a kind of thing. Every basket pairs with a sock.
The gate is a door. It is east of the Hall and west of the Lane. It is locked. The brass key unlocks the gate.
On the shelf are a cup and a saucer. The shelf is in the Lane.
The moon is a backdrop in the Yard and the Lane.
A tool is a kind of thing. Some tools in the Lane are defined by the Table of Hardware.
Some kinds of animal are defined by the Table of Beasts.
Rex is a hound in the Lane.

Table of Hardware
tool	cost	sticky
saw	4	true
awl	2	false

Table of Beasts
beast	legs
hound	4
hen	2

When play begins:
	say "green and blue: [list of cool colours].";
	say "2 ripe green true: [number of berries] [ripeness of a random berry] [colour of a random berry] [whether or not all berries are edible].";
	say "true: [whether or not the plum is sticky].";
	say "[list of shoes]; [list of floors].";
	say "Bob: [list of people who prefer red]; [thing that the hamper relates to by the pairing relation].";
	say "Lane brass key: [other side of the gate from the Hall] [matching key of the gate].";
	say "cup and saucer: [list of things on the shelf].";
	say "saw 6 4: [list of sticky tools] [total cost of tools] [legs of Rex].".
