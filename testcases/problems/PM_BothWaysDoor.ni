The Pier is a room.

The gate is a door. It is north of the Pier and south of the Quay. Through the gate is the Shed. [ERROR PM_BothWaysDoor]
