The Pier is a room.

Some gizmos are defined by the Table of Gear. [ERROR PM_TableDefiningNothing]

Table of Gear
gear
rope [ERROR PM_TableUnknownEntry]
