The Pier is a room.

Every turn: if the Pier is dark; say "Night." [ERROR PM_IfWithoutBody]
