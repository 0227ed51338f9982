The Pier is a room.

Understand "ahoy!" as waiting. [ERROR PM_LiteralPunctuation]
