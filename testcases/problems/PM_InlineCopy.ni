The Pier is a room.

To ring (N - a number): (- {-copy:N}; -). [ERROR PM_InlineCopy]

Every turn: ring 2.
