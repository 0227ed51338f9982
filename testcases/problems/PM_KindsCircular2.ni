The Pier is a room.

A boat is a kind of vehicle. A boat is a kind of boat. [ERROR PM_KindsCircular2]
