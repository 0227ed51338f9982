The Pier is a room.

Some open are defined by the Table of Gear. [ERROR PM_TableDefiningTheImpossible]

Table of Gear
gear
rope [ERROR PM_TableUnknownEntry]
