The Pier is a room.

A direction is a kind of thing. [ERROR PM_DirectionAdrift]
