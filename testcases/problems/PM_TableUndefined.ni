The Pier is a room.

Some things are defined by the Pier. [ERROR PM_TableUndefined]
