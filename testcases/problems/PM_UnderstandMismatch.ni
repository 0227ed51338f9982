The Pier is a room.

Understand "grab [something" as taking. [ERROR PM_UnderstandMismatch]
