The Pier is a room.

The depth is a fathom that varies. [ERROR PM_TypeCantVary]
