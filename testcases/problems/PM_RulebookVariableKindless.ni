The Pier is a room.

The every turn rulebook has a fathom called the depth. [ERROR PM_RulebookVariableKindless]
