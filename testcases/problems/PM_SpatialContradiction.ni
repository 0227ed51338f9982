The Pier is a room.

The boat is in the Pier. The oar is part of the boat. The oar is in the Pier. [ERROR PM_SpatialContradiction]
