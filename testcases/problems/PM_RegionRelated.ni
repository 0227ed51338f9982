The Pier is a room.

The Coast is a region. The Coast is north of the Pier. [ERROR PM_RegionRelated]
