The Pier is a room.

The description of a room is never "Wet." [ERROR PM_PropWithNegativeCertainty]
