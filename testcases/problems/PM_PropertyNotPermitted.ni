The Pier is a room.

The Pier is edible. [ERROR PM_PropertyNotPermitted]
