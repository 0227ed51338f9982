The Pier is a room.

Table of Tides
depth
3

Table of Tides [ERROR PM_TableNameDuplicate]
depth
4
