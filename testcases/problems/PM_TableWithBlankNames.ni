The Pier is a room.

Some things are defined by the Table of Gear. [ERROR PM_TableWithBlankNames]

Table of Gear [ERROR PM_TableKindlessColumn]
gear	heft
--	3
