The Pier is a room.

The Coast is a region. The Town is a region. The Pier is in the Coast. The Pier is in the Town. [ERROR PM_RegionInTwoRegions]
