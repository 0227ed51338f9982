The Pier is a room.

Every turn: move the number of rooms to the Pier. [ERROR PM_BadIntermediateKind]
