The Pier is a room.

Every turn:
	if the Pier is dark begin;
	say "Night.";
	end if;
	if the Pier is visited: [ERROR PM_BothBlockSyntaxes]
		say "Again."
