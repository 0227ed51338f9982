The Pier is a room.

A door can be open or ajar. [ERROR PM_BrokenNegationPair]
