The Pier is a room.

Owning relates one person to one thing. The verb to own means the owning relation. Ann and Bo are women. Ann owns the boat. Bo owns the boat. [ERROR PM_RelationContradiction]
