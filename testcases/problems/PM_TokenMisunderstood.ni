The Pier is a room.

To hail (a sailor): say "Ahoy." [ERROR PM_TokenMisunderstood]
