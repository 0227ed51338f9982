The Pier is a room.

The Coast is a region. The Coast carries the rope. [ERROR PM_RegionRelation]
