The Pier is a room.

Understand "grab [gizmo]" as taking. [ERROR PM_UnknownToken]
