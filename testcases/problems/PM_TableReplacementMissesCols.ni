The Pier is a room.

Table of Tides
hour (number)	depth (number)
6	3

Table of Tides (replaced) [ERROR PM_TableReplacementMissesCols]
hour
7
