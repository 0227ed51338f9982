The Pier is a room.

Some things are defined by the Table of Gear.

Table of Gear
gear
3 [ERROR PM_TableCreatedClash]
