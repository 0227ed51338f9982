The Pier is a room.

In the Pier is open. [ERROR PM_IntangibleRelated]
