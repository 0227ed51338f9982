The Pier is a room.

The Quay is a room. Index map with the Pier mapped inside of the Quay. [ERROR PM_MapNonLateral]
