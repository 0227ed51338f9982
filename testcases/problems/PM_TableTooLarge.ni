The Pier is a room.

Table of Tides
depth
3
with 2000000000 blank rows [ERROR PM_TableTooLarge]
