The Pier is a room.

A room has a number called the door. [ERROR PM_KindAsProperty]
