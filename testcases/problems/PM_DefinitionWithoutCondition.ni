The Pier is a room.

Definition: a thing is wet. [ERROR PM_DefinitionWithoutCondition]
