The Pier is a room.

The Pier begins when play begins. [ERROR PM_ScenesOnly]
