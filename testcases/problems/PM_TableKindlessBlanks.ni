The Pier is a room.

Table of Tides [ERROR PM_TableKindlessBlanks]
depth
3
with blank rows for each number
