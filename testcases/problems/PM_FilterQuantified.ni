The Pier is a room.

Understand "seek [any any door]" as examining. [ERROR PM_FilterQuantified]
