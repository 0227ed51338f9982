The Pier is a room.

The chore is initially waiting. [ERROR PM_ObjectIsAction2]
