The Pier is a room.

Every turn: say the description of a door. [ERROR PM_PropertyOfKind2]
