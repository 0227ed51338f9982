The Pier is a room.

Definition: a thing is wet if it is lit.

Definition: a thing is wet if it is edible. [ERROR PM_AdjDomainDuplicated]
