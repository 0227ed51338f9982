The Pier is a room.

A room has a number. [ERROR PM_BareProperty]
