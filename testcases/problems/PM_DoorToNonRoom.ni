The Pier is a room.

The gate is a door. The hatch is a door. The gate is north of the Pier. The hatch is north of the gate. [ERROR PM_DoorToNonRoom] [ERROR PM_DoorToNonRoom]
