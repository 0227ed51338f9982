The Pier is a room.

Every turn: now a door is open. [ERROR PM_CantForceExistence]
