The Pier is a room.

A boat is a kind of kind. [ERROR PM_KindOfKindDisallowed]
