"Loose Ends"

The Dock is a room. The Ferry is north of the Dock. The Harbour is a region. The Dock is in the Harbour.
The fog is a backdrop. It is in the Dock.
A crate is a kind of container. The tall crate and the low crate are crates in the Dock.
A net and a hook are in the tall crate. A rope and a lamp are in the low crate.
The lamp has a number called the wattage. The wattage of the lamp is 40.
The cargo is a thing that varies.

Fondness relates people to things. The verb to be fond of means the fondness relation. To moor is a verb.

Dawn is a scene. (Dawn) begins when play begins.
When Dawn begins: say "Dawn."

Waving hands is usually rudeness.
Instead of rudeness, say "Rude."
The can't take scenery rule is always not listed in the check taking rulebook.

Before doing something for the fourth time: say "A fourth deed."

When play begins:
	say "The fog is [if the fog is in the Harbour]in[otherwise]not in[end if] the Harbour, and ";
	say "[if the fog is regionally in the Harbour]regionally[otherwise]not regionally[end if] in it.";
	say "From net to rope: [best route from the net to the rope], [number of moves from the net to the rope] moves.";
	seed the random-number generator with 3;
	repeat with attempt running from 1 to 4:
		repeat with item running through the things in a random crate:
			say "[item] ";
		say "/ ";
	say line break;
	repeat with word running through verbs:
		if "[word]" matches the regular expression "fond|moor", say "[word]."

Instead of jumping: now the cargo is nothing.
Instead of sleeping: say "[wattage]."

Test me with "showme hook / jump / sleep / wave".
