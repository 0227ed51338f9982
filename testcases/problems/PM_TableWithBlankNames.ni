The Pier is a room.

Some things are defined by the Table of Gear.

Table of Gear [ERROR PM_TableKindlessColumn] [ERROR PM_TableWithBlankNames]
gear	heft
--	3
