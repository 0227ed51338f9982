The Pier is a room.

Every turn: let R be the Pier; if R has been dark, say "Again." [ERROR PM_DescLocalPast]
