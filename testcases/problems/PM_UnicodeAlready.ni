The Pier is a room.

Anchor sign translates into Unicode as 9875. Anchor sign translates into Unicode as 9876. [ERROR PM_UnicodeAlready]
