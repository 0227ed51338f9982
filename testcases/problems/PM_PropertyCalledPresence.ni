The Pier is a room.

A person has a number called presence. [ERROR PM_PropertyCalledPresence]
