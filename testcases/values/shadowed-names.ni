The Hall is a room. The tin is an open container in the Hall.
The prize is a thing that varies. The prize is the tin.

When play begins:
	say "The prize is [the prize].";
	let the prize be 40;
	say "The prize is [the prize].";
	let open be 9;
	if the tin is open, say "It has been open since [open].";
	repeat with N running from 1 to 2:
		repeat with N running from 5 to 6:
			say "[N] ";
		say "in round [N]."
