The Pier is a room.

A pebble is a kind of thing. 5000 pebbles are in the Pier. [ERROR PM_TooManyDuplicates]
