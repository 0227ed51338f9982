The Pier is a room.

Mooring is a rulebook. The mooring rulebook has a number called the ebb and flow. [ERROR PM_RulebookVariableAnd]
