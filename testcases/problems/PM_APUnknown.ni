The Pier is a room.

Instead of keelhauling someone: say "No." [ERROR PM_APUnknown]
