The Pier is a room.

Mooring is a rulebook. The mooring rules have outcomes tied (triumph) and adrift. [ERROR PM_BadOutcomeClarification]
