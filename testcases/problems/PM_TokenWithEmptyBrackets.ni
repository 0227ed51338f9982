The Pier is a room.

To hail () loudly: say "Ahoy." [ERROR PM_TokenWithEmptyBrackets]
