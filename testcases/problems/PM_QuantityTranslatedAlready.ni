The Pier is a room.

The score variable translates into Inter as "points". [ERROR PM_QuantityTranslatedAlready]
