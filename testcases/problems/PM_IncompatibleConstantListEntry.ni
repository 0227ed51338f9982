The Pier is a room.

Every turn: let L be {1, "two"}. [ERROR PM_IncompatibleConstantListEntry]
