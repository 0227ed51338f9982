The Pier is a room.

Every turn: let T be "x"; increment T. [ERROR PM_CantIncrementKind]
