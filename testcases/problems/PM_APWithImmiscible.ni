The Pier is a room.

Instead of waiting or taking a door: say "No." [ERROR PM_APWithImmiscible]
