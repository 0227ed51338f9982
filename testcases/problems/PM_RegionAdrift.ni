The Pier is a room.

A region is a kind of room. [ERROR PM_RegionAdrift]
