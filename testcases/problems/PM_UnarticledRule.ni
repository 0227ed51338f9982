The Pier is a room.

This is a tide rule: do nothing. [ERROR PM_UnarticledRule]
