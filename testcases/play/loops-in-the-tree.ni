The Loft is a room. The trunk is an enterable container in the Loft. The tin is a container in the trunk.

Instead of jumping:
	now the trunk is in the tin;
	say "[holder of the trunk]."

Instead of waiting:
	now the player is in the trunk;
	now the player carries the trunk;
	move the player to the player, without printing a room description;
	say "[holder of the player]."

Test me with "jump / z".
