The Pier is a room.

Hailing is an activity. The hailing activity has a fathom called the range. [ERROR PM_ActivityVarUnknownKOV]
