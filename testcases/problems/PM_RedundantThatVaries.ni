The Pier is a room.

A room has a number that varies called the depth. [ERROR PM_RedundantThatVaries]
