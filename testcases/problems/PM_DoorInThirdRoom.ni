The Pier is a room.

The Shed is a room. The gate is a door in the Shed. It is north of the Pier and south of the Quay. [ERROR PM_DoorInThirdRoom]
