The Signal Box is a room.

To signal (aspect - a number):
	if the aspect is:
	-- 1: say "level";
	-- 2:
		say "with the if";
	-- otherwise:
			say "anyway";
	say "; ";
	if the aspect is:
		-- 1:
		say "level ";
		if the aspect is odd:
			say "and odd";
		-- 2:
			say "deeper";
	say "."

When play begins:
	repeat with the aspect running from 1 to 3:
		signal the aspect.
