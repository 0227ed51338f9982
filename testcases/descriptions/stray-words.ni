"Stray Words"

The Dock is a room. A crate is a kind of container. The chest is an open crate in the Dock. The net is in the chest.

When play begins:
	if something the open is in the Dock, say "Something is open.";
	if every some crate is in the Dock, say "All are here.";
	say "[list of things Which are in the chest]."
