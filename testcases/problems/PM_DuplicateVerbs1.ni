The Pier is a room.

The verb to carry means the containment relation. [ERROR PM_DuplicateVerbs1]
