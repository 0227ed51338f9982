The Pier is a room.

Definition checking is a rulebook. [ERROR PM_RulebookWithDefinition]
