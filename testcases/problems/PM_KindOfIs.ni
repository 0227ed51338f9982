The Pier is a room.

A kind of vehicle is the boat. [ERROR PM_KindOfIs]
