The Pier is a room.

Table of Tides
depth
a number
3 [ERROR PM_TableValueBelowKind]
