The Pier is a room.

Every turn:
	say "One.".
	say "Two."; [ERROR PM_UnexpectedSemicolon]
	say "Three.";
	say "Four."
