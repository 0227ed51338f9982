The Pier is a room.

Every turn: (- print "Tick"; -). [ERROR PM_InlineRule]
