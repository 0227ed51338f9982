The Pier is a room.

A hue is a kind of value. A mood is a kind of value. Blue is a hue. Blue is a mood. [ERROR PM_ChangedKind]
