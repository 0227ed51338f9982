The Pier is a room.

Every turn:
	repeat with T running through things in a room (called R): [ERROR PM_CalledInRepeat]
		say "[T]".
