The Pier is a room.

Table of Tides [ERROR PM_DuplicateColumnName]
depth	depth
3	4
