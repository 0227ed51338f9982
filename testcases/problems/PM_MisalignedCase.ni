The Pier is a room.

Every turn:
	say "Tick.";
	-- 2: [ERROR PM_MisalignedCase]
		say "Two."
