The Pier is a room.

Every turn: repeat with N running from 1 to 3, say N. [ERROR PM_LoopWithoutBody]
