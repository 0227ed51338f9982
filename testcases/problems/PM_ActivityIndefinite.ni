The Pier is a room.

Hailing something is an activity on values. [ERROR PM_ActivityIndefinite]
