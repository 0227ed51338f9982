The Pier is a room.

Some numbers are defined by the Table of Gear. [ERROR PM_TableOfBuiltInKind]

Table of Gear
gear
rope [ERROR PM_TableUnknownEntry]
