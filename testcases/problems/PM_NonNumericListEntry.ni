The Pier is a room.

Every turn: say entry "one" of {1, 2}. [ERROR PM_NonNumericListEntry]
