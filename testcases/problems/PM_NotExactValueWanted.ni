The Pier is a room.

To toll (N - 12): do nothing.

Every turn: toll 11. [ERROR PM_NotExactValueWanted]
