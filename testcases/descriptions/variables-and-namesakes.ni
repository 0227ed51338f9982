The Loft is a room. The charge is a number that varies. The charge sheet is a thing. The spirit level is a thing.

When play begins:
	let the level be 2;
	now the charge is 5;
	now the player carries the charge;
	move the level to the Loft;
	if the player carries the charge and the charge is 5, say "[charge], but [the charge]; [level], but [the level]."
