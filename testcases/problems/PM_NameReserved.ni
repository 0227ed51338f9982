The Pier is a room.

A storage is a kind of room. [ERROR PM_NameReserved]
