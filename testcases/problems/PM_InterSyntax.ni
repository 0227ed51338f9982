The Pier is a room.

Include (- [ Ring; print "Ding" ) ; ]; -). [ERROR PM_InterSyntax]

To ring: (- Ring(); -).

Every turn: ring.
