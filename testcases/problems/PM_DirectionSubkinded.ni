The Pier is a room.

A bearing is a kind of direction. [ERROR PM_DirectionSubkinded]
