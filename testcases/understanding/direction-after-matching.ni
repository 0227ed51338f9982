The Porch is a room. The Parlour is north of the Porch. A lit candle is in the Porch.

After reading a command when the player's command includes "[something lit]":
	say "Leave that be." instead.

Test me with "take candle / north".
