The Pier is a room.

Liking relates various people to various objects. [ERROR PM_RangeOverlyBroad]
