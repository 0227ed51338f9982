The Pier is a room.

Mooring is a rulebook. The mooring rules have default success. The mooring rules have default failure. [ERROR PM_DefaultOutcomeTwice]
