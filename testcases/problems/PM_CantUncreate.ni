The Pier is a room.

A hue is a kind of value. The coral is in the Pier. Coral is a hue. [ERROR PM_CantUncreate]
