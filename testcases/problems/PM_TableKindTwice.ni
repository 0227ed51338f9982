The Pier is a room.

Table of Tides
depth
a number
a number [ERROR PM_TableKindTwice]
