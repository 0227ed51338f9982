The Pier is a room.

A jetty is a kind of Pier. [ERROR PM_KindOfInstance]
