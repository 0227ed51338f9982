The Pier is a room.

To ring: (- RingBell(); -). [ERROR PM_InterUnknownName]

Every turn: ring.
