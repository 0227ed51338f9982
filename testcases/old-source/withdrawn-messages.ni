[TEST --dialect legacy]

The Dock is a room. The raft is an enterable supporter in the Dock. The oar is in the Dock.

Instead of waiting:
	issue library message looking action number 5 for the raft;
	say "nothing";
	issue library message looking action number 6 for the raft;
	say "Adrift";
	issue library message looking action number 8 for the raft;
	say "[white letters][line break][default letters]";
	turn the background blue.

Instead of touching the oar: stop the action with library message putting it on action number 1 for the noun.
