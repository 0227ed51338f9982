The Pier is a room.

Every turn: if the player is out of play, say "Gone." [ERROR PM_OutOfPlay]
