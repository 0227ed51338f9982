The Pier is a room.

The Quay is a room. Index map with the Pier mapped seaward of the Quay. [ERROR PM_MapPlacementDirection]
