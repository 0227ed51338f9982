The Pier is a room.

Table of Tides
depth
3	4 [ERROR PM_TableRowFull]
