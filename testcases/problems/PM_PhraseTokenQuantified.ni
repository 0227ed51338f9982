The Pier is a room.

To hail (P - every person): say "Ahoy." [ERROR PM_PhraseTokenQuantified]
