The Pier is a room.

Table of Tides [ERROR PM_TableUnknownBlanks]
depth
3
with umpteen blank rows
