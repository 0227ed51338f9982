The Pier is a room.

A chore is a kind of value. The chores are rowing and waving. [ERROR PM_KindIsAction]
