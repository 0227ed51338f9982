The Pier is a room.

Every turn: say entry 1 of the Pier. [ERROR PM_EntryOfNonList]
