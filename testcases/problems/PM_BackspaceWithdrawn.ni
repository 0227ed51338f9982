The Pier is a room.

To ring: (- {-backspace} -). [ERROR PM_BackspaceWithdrawn]

Every turn: ring.
