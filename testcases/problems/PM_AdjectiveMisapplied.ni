The Pier is a room.

Every turn: if the turn count is edible, say "Odd." [ERROR PM_AdjectiveMisapplied]
