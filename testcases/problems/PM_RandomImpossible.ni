The Pier is a room.

Every turn: say a random text. [ERROR PM_RandomImpossible]
