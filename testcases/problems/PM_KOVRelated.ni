The Pier is a room.

A hue is a kind of value. Red is a hue. A hue is in the Pier. [ERROR PM_KOVRelated]
