The Pier is a room.

Every turn: say "Night."; end while. [ERROR PM_EndWithoutBegin]
