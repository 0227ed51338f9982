The Pier is a room.

A room has a number called dark. [ERROR PM_EitherOrAsValue]
