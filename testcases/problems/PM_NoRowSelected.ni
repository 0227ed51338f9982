The Pier is a room.

Table of Tides
depth
3

Every turn: say the depth entry. [ERROR PM_NoRowSelected]
