The Pier is a room.

Every turn: if 3 relates the Pier to the player, say "Odd." [ERROR PM_BadUniversal1]
