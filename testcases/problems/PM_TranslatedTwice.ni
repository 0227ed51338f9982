The Pier is a room.

A thing can be salty. The salty property translates into Inter as "salty". The salty property translates into Inter as "briny". [ERROR PM_TranslatedTwice]
