The Pier is a room.

Include (- [ Foghorn; ]; -).

Include (- [ Foghorn; print "Boom."; ]; -) replacing "Foghorn". [WARNING PM_ReplacementUnused]

Include (- [ SetPronoun; ]; -) replacing "SetPronoun". [WARNING PM_ReplacementUnused]
