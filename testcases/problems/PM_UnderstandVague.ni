The Pier is a room.

Understand "row" as rowing. [ERROR PM_UnderstandVague]
