The Pier is a room.

Include (- Global bell; -) instead of "Bells" in "Output.i6t". [ERROR PM_IncludeInsteadOf]
