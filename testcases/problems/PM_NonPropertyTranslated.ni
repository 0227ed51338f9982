The Pier is a room.

The salty property translates into Inter as "salty". [ERROR PM_NonPropertyTranslated]
