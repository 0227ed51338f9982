The Pier is a room.

Include (- Global tide; -).

The tide is a number that varies. The tide variable translates into Inter as "tide". The tide is 3. [ERROR PM_InaccessibleVariable]
