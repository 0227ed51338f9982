The Pier is a room.

Every turn: now 3 is 4. [ERROR PM_CantEquateValues]
