The Pier is a room.

Table of Tides [ERROR PM_TableKindlessColumn]
depth
--
