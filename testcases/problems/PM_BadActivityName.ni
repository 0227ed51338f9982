The Pier is a room.

Hailing is an activity. Hailing is an activity. [ERROR PM_BadActivityName]
