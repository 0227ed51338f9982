[TEST --dialect legacy]

The Quay is a room. A gem is a kind of thing. A gem is usually shiny. The opal is a gem in the Quay.
The tank is a transparent thing in the Quay.

When play begins:
	if the opal is shiny, let the verdict be "bright";
	otherwise let the verdict be "dull";
	repeat with N running from 1 to 3 begin;
		let the last be N * 2;
	end repeat;
	say "[verdict], [last]; [whether or not the tank is transparent]."
