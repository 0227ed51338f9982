The Pier is a room.

Every turn: say the total carrying capacity of scenes. [ERROR PM_LookedUpForbiddenProperty]
