The Pier is a room.

Definition: a thing is an if it is lit. [ERROR PM_ArticleAsAdjective]
