The Pier is a room.

Table of Tides
depth
3

Every turn: say the total depth of rooms. [ERROR PM_TotalTableColumn]
