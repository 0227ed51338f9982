The Pier is a room.

A room has a fathom called the depth. [ERROR PM_PropertyKindUnknown]
