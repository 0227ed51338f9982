The Pier is a room.

A door (called the) is in the Pier. [ERROR PM_CalledArticle]
