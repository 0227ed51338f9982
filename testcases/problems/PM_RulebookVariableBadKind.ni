The Pier is a room.

The every turn rulebook has 40 called the depth. [ERROR PM_RulebookVariableBadKind]
