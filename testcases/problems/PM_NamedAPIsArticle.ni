The Pier is a room.

Waiting is a. [ERROR PM_NamedAPIsArticle]
