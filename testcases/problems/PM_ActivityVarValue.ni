The Pier is a room.

Hailing is an activity. The hailing activity has a value called the range. [ERROR PM_ActivityVarValue]
