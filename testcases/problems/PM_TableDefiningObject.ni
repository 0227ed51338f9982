The Pier is a room.

The Pier is defined by the Table of Gear. [ERROR PM_TableDefiningObject]

Table of Gear
gear
rope [ERROR PM_TableUnknownEntry]
