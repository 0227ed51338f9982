The Pier is a room.

Table of Tides
depth (a number)
3

Table of Moods
depth (a text) [ERROR PM_TableColumnInconsistent]
"deep"
