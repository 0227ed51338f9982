The Pier is a room.

Mooring is a rulebook. The mooring rules have default triumph. [ERROR PM_BadDefaultOutcome]
