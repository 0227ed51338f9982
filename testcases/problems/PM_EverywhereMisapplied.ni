The Pier is a room.

Every turn: if the turn count is everywhere, say "Odd." [ERROR PM_EverywhereMisapplied]
