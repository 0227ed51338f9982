The Pier is a room.

Every turn: now most doors are open. [ERROR PM_CantForceGeneralised]
