The Pier is a room.

Every turn: if the turn count is greater than the Pier, say "Odd." [ERROR PM_InequalityFailed]
