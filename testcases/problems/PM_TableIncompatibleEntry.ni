The Pier is a room.

Table of Tides
depth
3
"deep" [ERROR PM_TableIncompatibleEntry]
