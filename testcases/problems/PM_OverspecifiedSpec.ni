The Pier is a room.

The rope is in the Pier. The description of the rope in the Pier is "Wet." [ERROR PM_OverspecifiedSpec]
