The Pier is a room.

Every turn: if we have waited for the third time, say "Again." [ERROR PM_NoMoreRonNewcombMoment]
