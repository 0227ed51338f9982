The Pier is a room.

Every turn: if the Pier is dark begin; say "Night." [ERROR PM_BeginWithoutEnd]
