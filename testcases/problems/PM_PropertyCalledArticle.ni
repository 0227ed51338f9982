The Pier is a room.

A room has a number called the. [ERROR PM_PropertyCalledArticle]
