The Pier is a room.

Mooring is a rulebook. The mooring rules have ropes. [ERROR PM_NonOutcomeProperty]
