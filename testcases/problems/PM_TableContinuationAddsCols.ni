The Pier is a room.

Table of Tides
depth
3

Table of Tides (continued) [ERROR PM_TableContinuationAddsCols]
depth	swell
4	5
