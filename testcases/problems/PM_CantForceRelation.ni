The Pier is a room.

Every turn: now the turn count is greater than 3. [ERROR PM_CantForceRelation]
