The Pier is a room.

Mooring is a rulebook. The mooring rulebook has a value called the slack. [ERROR PM_RulebookVariableVague]
