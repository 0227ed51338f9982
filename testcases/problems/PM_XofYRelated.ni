The Pier is a room.

The description of the Pier is in the Pier. [ERROR PM_XofYRelated]
