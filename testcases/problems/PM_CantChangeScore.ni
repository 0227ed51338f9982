The Pier is a room.

Every turn: increase the score by 1. [ERROR PM_CantChangeScore]
