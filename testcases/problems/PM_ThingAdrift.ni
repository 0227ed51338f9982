The Pier is a room.

A place is a kind. A thing is a kind of place. [ERROR PM_ThingAdrift]
