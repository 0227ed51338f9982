The Pier is a room.

Mooring is a rulebook. The mooring rules have outcomes tied and tied. [ERROR PM_DuplicateOutcome]
