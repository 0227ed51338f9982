The Cell is a room.

When play begins:
	now the story viewpoint is first person singular;
	now the player is improper-named;
	say "[The player] [are] stuck."

Test me with "push me".
