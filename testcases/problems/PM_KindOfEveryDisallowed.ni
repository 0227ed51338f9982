The Pier is a room.

A boat is a kind of every vehicle. [ERROR PM_KindOfEveryDisallowed]
