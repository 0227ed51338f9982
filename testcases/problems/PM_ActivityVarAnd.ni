The Pier is a room.

Hailing is an activity. The hailing activity has a number called the hue and cry. [ERROR PM_ActivityVarAnd]
