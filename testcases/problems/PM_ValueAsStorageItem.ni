The Pier is a room.

Every turn: increase 3 by 1. [ERROR PM_ValueAsStorageItem]
