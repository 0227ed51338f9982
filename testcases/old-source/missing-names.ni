[TEST --dialect legacy]

The Pier is a room.

To ring: (- SoundTheBell(); -). [ERROR PM_InterUnknownName]

Every turn: ring.
