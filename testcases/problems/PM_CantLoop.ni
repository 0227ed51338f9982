The Pier is a room.

Every turn: say the number of even numbers. [ERROR PM_CantLoop]
