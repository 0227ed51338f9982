The Pier is a room.

Every turn: if the noun was lit, say "Again." [ERROR PM_ActionVarsPastTense]
