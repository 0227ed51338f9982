The Pier is a room.

Understand "ditch [something held]" as dropping. [ERROR PM_ObsoleteHeldTokens]
