The Pier is a room.

The gate is a door. The Pier is north of the gate. The Quay is south of the gate. The Shed is east of the gate. [ERROR PM_DoorOverconnected]
