The Pier is a room.

Whilst waiting, say "Dull." [ERROR PM_NoSuchVerbComma]
