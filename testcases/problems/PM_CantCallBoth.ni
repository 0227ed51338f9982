The Pier is a room.

Liking relates one person (called the fan) to one thing (called the favourite). [ERROR PM_CantCallBoth]
