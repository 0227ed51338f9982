The Pier is a room.

Include (- Global bell; Global bell; -). [ERROR PM_InterNameClash]

To ring: (- bell++; -).

Every turn: ring.
