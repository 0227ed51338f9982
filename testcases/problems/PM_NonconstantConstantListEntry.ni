The Pier is a room.

Every turn: let L be {1, the turn count}. [ERROR PM_NonconstantConstantListEntry]
