The Pier is a room.

The player initially carries the rope. [ERROR PM_MisplacedInitially]
