The Pier is a room.

The rope is a thing. Test me with "look" with the rope. [ERROR PM_TestDoubleWith]
