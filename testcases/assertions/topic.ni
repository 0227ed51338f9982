[A bare text or property belongs to the last subject, while "it" may be the last object. Both outlast headings.]
The Shed is a room. In the Shed is a crate. "Dusty."
It is a container. In it is an apple. It is edible. In the crate is a pear with description "Ripe." It is openable.

Chapter - Later

North of the Shed is the Path. The printed name is "Potting Shed".
The trowel is in the Path. A thing can be rusty. A room can be muddy. To glint is a verb.

Section - Later still

The description is "Bent." It is rusty.

A tag is a kind of thing. A pot is a kind of container.
The sieve is in the Path. A tag is part of every pot. The description is "Torn."
The flavour is "Bitter". A thing has a text called the flavour.

The chest is a locked container in the Path. The matching key is the trowel. It is lit.

Heft is a kind of value. The hefts are slight and middling. A thing has a heft.
The roller is in the Path. The heft is huge. The description is "Iron."

When play begins:
	say "[the Shed]: [description of the Shed] [list of edible things]; [list of openable things]; [list of lit things].";
	say "[description of the trowel] [list of rusty things]; [description of the sieve] [flavour of the sieve].";
	say "[heft of the roller], [description of the roller]".
