The Shed is a room. The Yard is west of the Shed. The rock is in the Yard. The pebble is in the Shed.
Hunting is an action applying to one visible thing. Understand "hunt [any thing]" as hunting.

After reading a command when the turn count > 1:
	if the player's command includes "[something]", say "Found '[matched text]'.";
	if the player's command includes "zap" and the player's command includes "[any thing]":
		if the player's command includes "[something]", say "Then found '[matched text]'."
