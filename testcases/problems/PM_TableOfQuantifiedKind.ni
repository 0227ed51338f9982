The Pier is a room.

Three things are defined by the Table of Gear. [ERROR PM_TableOfQuantifiedKind]

Table of Gear
gear
rope [ERROR PM_TableUnknownEntry]
