The Pier is a room.

Definition: a thing is wet if it drips a lot. [ERROR PM_DefinitionBadCondition]
