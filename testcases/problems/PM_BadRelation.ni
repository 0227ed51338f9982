The Pier is a room.

7 is in the Pier. [ERROR PM_BadRelation]
