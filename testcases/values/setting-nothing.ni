The Shed is a room. The target is an object that varies.

When play begins:
	now the target is open;
	now the target is not lit;
	say "No harm done."
