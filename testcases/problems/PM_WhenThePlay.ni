The Pier is a room.

When the play begins: say "Dawn." [ERROR PM_WhenThePlay]
