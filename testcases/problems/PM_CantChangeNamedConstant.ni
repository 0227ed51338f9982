The Pier is a room.

The fare is always 3.

Every turn: now the fare is 4. [ERROR PM_CantChangeNamedConstant]
