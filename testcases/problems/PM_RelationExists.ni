The Pier is a room.

Containment relates one thing to one thing. [ERROR PM_RelationExists]
