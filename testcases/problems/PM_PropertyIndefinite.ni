The Pier is a room.

A room has a list of values called the log. [ERROR PM_PropertyIndefinite]
