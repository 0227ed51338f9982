The Pier is a room.

An open door is a door. [ERROR PM_SameKindEquated]
