The Pier is a room.

Instead of taking something (called the prize) for the second time: say "Again." [ERROR PM_PTAPMakesCallings]
