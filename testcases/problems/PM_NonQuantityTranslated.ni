The Pier is a room.

The tide variable translates into Inter as "tide". [ERROR PM_NonQuantityTranslated]
