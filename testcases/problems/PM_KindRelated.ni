The Pier is a room.

A door is in a room. [ERROR PM_KindRelated]
