The Pier is a room.

Table of Tides
depth
3

Every turn: if the Pier is a depth listed in the Table of Tides, say "Odd." [ERROR PM_TableCorrFruitless]
