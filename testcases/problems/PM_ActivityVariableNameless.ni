The Pier is a room.

Hailing is an activity. The hailing activity has a number. [ERROR PM_ActivityVariableNameless]
