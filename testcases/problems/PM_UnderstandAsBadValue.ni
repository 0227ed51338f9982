The Pier is a room.

Understand "wet" as the every turn rules. [ERROR PM_UnderstandAsBadValue]
