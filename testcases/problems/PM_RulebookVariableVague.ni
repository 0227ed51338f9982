The Pier is a room.

The every turn rulebook has a value called the depth. [ERROR PM_RulebookVariableVague]
