The Pier is a room.

To decide which number is the depth: decide on "deep". [ERROR PM_ReturnWrongKind]
