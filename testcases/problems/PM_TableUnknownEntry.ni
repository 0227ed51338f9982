The Pier is a room.

Table of Tides
depth
umpteen [ERROR PM_TableUnknownEntry]
