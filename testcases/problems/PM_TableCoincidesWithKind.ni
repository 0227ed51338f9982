The Pier is a room.

Table of Doors [ERROR PM_TableCoincidesWithKind]
width
3
