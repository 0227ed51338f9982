The Pier is a room.

The rope is a thing with description. [ERROR PM_WithValuelessValue]
