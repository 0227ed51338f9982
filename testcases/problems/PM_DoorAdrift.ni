The Pier is a room.

A door is a kind of backdrop. [ERROR PM_DoorAdrift]
