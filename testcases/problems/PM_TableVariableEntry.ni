The Pier is a room.

Table of Tides
depth
the turn count [ERROR PM_TableVariableEntry]
