The Pier is a room.

At dawn: say "Light." [ERROR PM_AtWithoutTime]
