The Pier is a room.

The rope is a thing which is not a container. [ERROR PM_CantAssertNonKind]
