The Pier is a room.

The fare is a number. [ERROR PM_NoNewInstances]
