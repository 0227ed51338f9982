The Pier is a room.

Mooring is a rulebook. The mooring rules have outcomes tied (success - the default) and adrift (failure - the default). [ERROR PM_DefaultNamedOutcomeTwice]
