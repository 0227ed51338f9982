The Pier is a room.

The is in the Pier. [ERROR PM_NameIsArticle]
