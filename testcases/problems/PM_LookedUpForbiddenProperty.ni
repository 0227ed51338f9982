The Pier is a room.

Every turn: say the description of 3. [ERROR PM_LookedUpForbiddenProperty]
