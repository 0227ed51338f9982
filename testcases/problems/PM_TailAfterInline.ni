The Pier is a room.

To ring: (- print "Ding"; -); say "Dong." [ERROR PM_TailAfterInline]
