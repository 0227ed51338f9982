The Pier is a room.

The rope is in the Pier. Section is a thing. Colour is a kind of value. North is the Quay. [ERROR PM_WayFromUnclear]
