The Pier is a room.

The fare is a variable. [ERROR PM_VagueVariable]
