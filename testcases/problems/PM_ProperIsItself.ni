The Pier is a room.

The Pier is the Pier. [ERROR PM_ProperIsItself]
