The Pier is a room.

A room has a number called the depth. A door has a text called the depth. [ERROR PM_PropertyKindClashes]
