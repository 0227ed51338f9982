The Pier is a room.

The verb to "moor" means the containment relation. [ERROR PM_VerbMalformed]
