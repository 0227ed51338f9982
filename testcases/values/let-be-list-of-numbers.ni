"Let Be List of Numbers"

[Numbers and texts cannot all be listed, so without "a" these are still kinds. Rooms can be.]

The Vault is a room.

When play begins:
	let the tallies be the list of numbers;
	let the labels be list of texts;
	let the places be the list of rooms;
	add 7 to the tallies;
	add "gilt" to the labels;
	say "[tallies]; [labels]; [places]."
