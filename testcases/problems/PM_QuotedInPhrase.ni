The Pier is a room.

To shout "ahoy": say "Ahoy." [ERROR PM_QuotedInPhrase]
