The Pier is a room.

A room has a number called the "depth". [ERROR PM_PropertyNameForbidden]
