The Pier is a room.

A length is a kind of value. 1m specifies a length.

Every turn: let X be 2m; let Y be X times X. [ERROR PM_LetIntermediateKind]
