The Pier is a room.

Every turn: if the player carries something which was lit, say "Warm." [ERROR PM_PastSubordinate]
