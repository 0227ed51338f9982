The Pier is a room.

Every turn: let C be the Pier condition. [ERROR PM_UnknownCondition]
