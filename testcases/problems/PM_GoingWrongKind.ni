The Pier is a room.

Instead of going through the Pier: say "No." [ERROR PM_GoingWrongKind]
