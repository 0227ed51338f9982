The Pier is a room.

Hailing is an activity on numbers. [ERROR PM_ActivityMisnamed]
