The Pier is a room.

Every turn: now the Pier is dark or the Pier is visited. [ERROR PM_BadNow2]
