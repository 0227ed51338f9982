The Pier is a room.

Instead of swim: say "It is too cold." [ERROR PM_APWithNoParticiple]
