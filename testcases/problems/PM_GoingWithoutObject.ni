The Pier is a room.

Instead of going from 3: say "No." [ERROR PM_GoingWithoutObject]
