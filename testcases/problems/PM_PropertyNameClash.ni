The Pier is a room.

A room has a number called 3. [ERROR PM_PropertyNameClash]
