The Pier is a room.

To hail (P (the hailed) - a person): say "Ahoy." [ERROR PM_TokenWithNestedBrackets]
