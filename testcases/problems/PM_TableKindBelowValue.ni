The Pier is a room.

Table of Tides
depth
3
a number [ERROR PM_TableKindBelowValue]
