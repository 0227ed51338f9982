The Pier is a room.

To heave -- in while: say "Heave."

Every turn: heave. [ERROR PM_CantUseOutsideStructure]
