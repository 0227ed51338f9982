The Pier is a room.

A backdrop is a kind of door. [ERROR PM_BackdropAdrift]
