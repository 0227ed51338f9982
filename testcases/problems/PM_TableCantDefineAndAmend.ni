The Pier is a room.

Some things are defined by the Table of Gear.

Table of Gear
gear	heft
rope	3

Table of Gear (amended) [ERROR PM_TableCantDefineAndAmend]
gear	heft
rope	4
