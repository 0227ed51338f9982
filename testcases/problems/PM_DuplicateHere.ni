The Pier is a room.

The rope is here. The Quay is a room. The rope is here. [ERROR PM_DuplicateHere]
