[TEST --target z8]

The Pier is a room. The depth is a real number that varies.

Every turn: now the depth is the turn count. [ERROR PM_RealOnZ]
