"Echo"

The Cave is a room. The guide is a man in the Cave. The guide carries a lamp and a map.

Instead of jumping (this is the echo rule):
	say "[We] [hear] an echo." (A);
	say "It fades." (B).
Instead of thinking:
	now the echo rule response (B) is "It rings on.";
	now the guide carries the map;
	if the guide carries something (called the first possession), say "He holds up [the first possession]."

Test me with "responses / responses 2 / think / responses 2".
