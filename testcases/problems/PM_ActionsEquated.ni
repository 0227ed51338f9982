The Pier is a room.

Waiting is sleeping. [ERROR PM_ActionsEquated]
