The Pier is a room.

Every turn: if the Pier provides 3, say "Odd." [ERROR PM_BadProvides]
