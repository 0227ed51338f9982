The Pier is a room.

The gate is a door. [ERROR PM_DoorUnconnected]
