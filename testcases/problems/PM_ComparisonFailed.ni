The Pier is a room.

Every turn: if the turn count is "three", say "Odd." [ERROR PM_ComparisonFailed]
