The Pier is a room.

The Quay is a room. The gate is a door. The gate is north of the Pier. South of the gate is the Quay. [ERROR PM_RoomTwistyDoor]
