The Pier is a room.

Every turn: let L be {1, umpteen}. [ERROR PM_BadConstantListEntry]
