The Pier is a room.

Understand "sailor" as the player. [ERROR PM_UnderstandVariable]
