The Pier is a room.

There is a direction. [ERROR PM_NamelessDirection]
