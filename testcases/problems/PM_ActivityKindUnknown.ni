The Pier is a room.

Hailing something is an activity on fathoms. [ERROR PM_ActivityKindUnknown]
