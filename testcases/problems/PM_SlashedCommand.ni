The Pier is a room.

Understand "row/paddle" as waiting. [ERROR PM_SlashedCommand]
