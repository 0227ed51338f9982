The Pier is a room.

Liking relates various people (called the fan) to one thing. [ERROR PM_CantCallLeft]
