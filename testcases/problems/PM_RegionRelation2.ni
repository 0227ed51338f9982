The Pier is a room.

The Coast is a region. The Coast is in the Pier. [ERROR PM_RegionRelation2]
