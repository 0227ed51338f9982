[TEST --dialect legacy]

The Pier is a room.

To ring: (- SoundTheBell(); -). [WARNING PM_InterSalvaged]

Every turn: ring.
