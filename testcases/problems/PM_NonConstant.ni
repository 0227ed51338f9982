The Pier is a room.

Table of Tides
depth
the turn count plus 1 [ERROR PM_NonConstant]
