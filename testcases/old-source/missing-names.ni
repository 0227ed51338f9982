[TEST --dialect legacy]

The Pier is a room.

To ring: (- SoundTheBell(); -). [ERROR PM_InterUnknownName]

Every turn: ring.

To name all things: (- print (string) player.K2_thing::description; -). [ERROR PM_InterUnknownName]

After thinking: name all things.
