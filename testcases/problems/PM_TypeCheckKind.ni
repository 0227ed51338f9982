The Pier is a room.

Every turn: if the turn count is a door, say "Odd." [ERROR PM_TypeCheckKind]
