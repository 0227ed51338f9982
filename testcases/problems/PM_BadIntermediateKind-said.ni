The Pier is a room.

A weight is a kind of value. 10kg specifies a weight.

Every turn: say 122 / 10kg. [ERROR PM_BadIntermediateKind]
