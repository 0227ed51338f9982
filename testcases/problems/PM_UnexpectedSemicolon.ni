The Pier is a room.

The bollard is in the Pier; the rope is in the Pier. [ERROR PM_UnexpectedSemicolon]
