The Pier is a room.

The gate is a door. The gate is north of the Pier. South of the gate is the Quay. North of the gate is the Shed. [ERROR PM_RoomMissingDoor]
