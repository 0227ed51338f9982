The Pier is a room.

The every turn rulebook has a number. [ERROR PM_RulebookVarUncalled]
