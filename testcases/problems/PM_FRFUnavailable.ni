The Pier is a room.

Liking relates one person to one person with fast route-finding. [ERROR PM_FRFUnavailable]
