The Pier is a room.

Anchor sign translates into Unicode as plenty. [ERROR PM_UnicodeNonLiteral]
