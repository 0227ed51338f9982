The Pier is a room.

The tide gadget translates into Inter as "tide". [ERROR PM_TranslatedUnknownCategory]
