The Pier is a room.

Table of Tides
depth
3

Table of Moods
depth
"deep" [ERROR PM_TableIncompatibleEntry2]
