The Pier is a room.

Every turn: now every door (called D) is open. [ERROR PM_CantForceCalling]
