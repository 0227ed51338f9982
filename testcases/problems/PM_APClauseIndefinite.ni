The Pier is a room.

Instead of doing something to a value: say "No." [ERROR PM_APClauseIndefinite]
