The Pier is a room.

Liking relates one person to various things (called the favourite). [ERROR PM_CantCallRight]
