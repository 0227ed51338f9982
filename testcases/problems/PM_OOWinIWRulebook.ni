The Pier is a room.

Instead of saving the game: say "Not here." [ERROR PM_OOWinIWRulebook]
