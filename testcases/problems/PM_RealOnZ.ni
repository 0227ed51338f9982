[TEST --target z8]

The Pier is a room.

Every turn: say 2.5. [ERROR PM_RealOnZ]
