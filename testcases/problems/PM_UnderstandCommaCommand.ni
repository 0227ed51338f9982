The Pier is a room.

Understand "grab [something, someone]" as taking. [ERROR PM_UnderstandCommaCommand]
