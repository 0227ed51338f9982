[The crate is chosen once, and not afresh for each thing that might be in it.]

The Dock is a room. A crate is a kind of container. The tea crate and the rum crate are crates in the Dock.
The assam and the oolong are in the tea crate. The flask, the keg and the jug are in the rum crate.

When play begins:
	repeat with turn running from 1 to 8:
		say "[a random thing in a random crate] ";
	say line break.
