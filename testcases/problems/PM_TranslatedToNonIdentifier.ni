The Pier is a room.

The tide is a number that varies. The tide variable translates into Inter as "high tide". [ERROR PM_TranslatedToNonIdentifier]
