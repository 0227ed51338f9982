The Pier is a room.

Every turn:
	let R be a relation of numbers to numbers;
	if R relates the Pier to 2, stop. [ERROR PM_BadUniversal2]
