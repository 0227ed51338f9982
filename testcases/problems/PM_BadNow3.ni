The Pier is a room.

Every turn: now the Pier has been dark. [ERROR PM_BadNow3]
