The Pier is a room.

Every door is the Pier. [ERROR PM_BadEvery]
