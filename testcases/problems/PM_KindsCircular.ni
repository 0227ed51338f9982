The Pier is a room.

A boat is a kind of vehicle. A skiff is a kind of boat. A boat is a kind of skiff. [ERROR PM_KindsCircular]
