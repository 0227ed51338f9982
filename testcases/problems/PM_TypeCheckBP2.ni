The Pier is a room.

Every turn: if the turn count carries the player, say "Odd." [ERROR PM_TypeCheckBP2]
