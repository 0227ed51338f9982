The Pier is a room.

The rope is a thing with thickness 3. [ERROR PM_BadPropertyList]
