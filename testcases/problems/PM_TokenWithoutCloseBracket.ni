The Pier is a room.

To hail (P - a person: say "Ahoy." [ERROR PM_TokenWithoutCloseBracket]
