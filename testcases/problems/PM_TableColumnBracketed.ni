The Pier is a room.

Table of Tides
depth	(a number) [ERROR PM_TableColumnBracketed]
3	4
