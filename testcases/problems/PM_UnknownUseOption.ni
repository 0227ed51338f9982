The Pier is a room.

Use nautical dialect. [ERROR PM_UnknownUseOption]
