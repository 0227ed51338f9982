The Pier is a room.

Table of Tides
depth
3
with blank rows for each room

Table of Tides (continued) [ERROR PM_TableContinuationContradicts]
depth
4
with blank rows for each thing
