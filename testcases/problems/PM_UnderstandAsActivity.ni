The Pier is a room.

Understand "name" as printing the name. [ERROR PM_UnderstandAsActivity]
