The Pier is a room.

A length is a kind of value. 1m specifies a length. A weight is a kind of value. 1kg specifies a weight.

Every turn: say 2m plus 3kg. [ERROR PM_BadArithmetic]
