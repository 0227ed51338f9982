The Pier is a room.

The rope is in the Pier. The rope is nowhere. [ERROR PM_DuplicateParentage]
