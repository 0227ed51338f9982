The Shed is a room. The count is a number that varies.

When play begins:
	if the count is:
		-- 0:
		if the count is 1:
				say "Wrong.";
			otherwise:
				say "One.";
		say "Two.";
		-- 1:
			say "Wrong."

When play begins:
	if the count is 0, if the count is 1, say "Wrong.";
	otherwise say "Three.";
	if the count is 0, if the count is 0, say "Three again.";
	otherwise say "And again."

When play begins:
	if the count is 0 begin;
		if the count is 1, say "Wrong.";
	otherwise;
		say "Four.";
	end if.

When play begins:
	if the count is 1:
		say "Wrong.";
		[A tab after a comment starts afresh.]	say "Five.";
	if the count is 1, say "Wrong.";
		say "Wrong again.";
	say "Six."
