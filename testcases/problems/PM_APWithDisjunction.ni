The Pier is a room.

Instead of pushing a door or pulling a door: say "No." [ERROR PM_APWithDisjunction]
