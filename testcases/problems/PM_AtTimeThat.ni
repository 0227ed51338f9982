The Pier is a room.

At the time that the ferry docks: say "Bump." [ERROR PM_AtTimeThat]
