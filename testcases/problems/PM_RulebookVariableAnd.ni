The Pier is a room.

The every turn rulebook has a number called the ebb and flow. [ERROR PM_RulebookVariableAnd]
