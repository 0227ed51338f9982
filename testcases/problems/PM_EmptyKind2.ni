The Pier is a room.

A boat is a kind of vehicle. The flagship is a boat that varies. [ERROR PM_EmptyKind2]
