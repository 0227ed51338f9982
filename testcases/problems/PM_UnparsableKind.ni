The Pier is a room.

Understand "[list of numbers]" as "[tally]". [ERROR PM_UnparsableKind]
