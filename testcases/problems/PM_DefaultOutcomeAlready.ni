The Pier is a room.

Mooring is a rulebook. The mooring rules have default success.
The mooring rules have outcomes made fast (success - the default) and adrift (failure). [ERROR PM_DefaultOutcomeAlready]
