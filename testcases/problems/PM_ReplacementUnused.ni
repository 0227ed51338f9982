The Pier is a room.

Include (- [ Foghorn; ]; -) replacing "Foghorn". [WARNING PM_ReplacementUnused]
