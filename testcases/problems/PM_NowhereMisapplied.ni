The Pier is a room.

Every turn: if the turn count is nowhere, say "Odd." [ERROR PM_NowhereMisapplied]
