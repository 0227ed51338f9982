The Pier is a room.

A room has a value called the depth. [ERROR PM_PropertyKindVague]
