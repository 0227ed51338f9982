The Pier is a room.

Table of Tides
depth (a fathom) [ERROR PM_TableColumnBrackets]
3
