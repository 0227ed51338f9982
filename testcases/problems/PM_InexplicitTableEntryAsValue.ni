The Pier is a room.

Table of Berths
berth
Pier

Every turn: move the player to a berth listed in the Table of Berths. [ERROR PM_InexplicitTableEntryAsValue]
