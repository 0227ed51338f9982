The Pier is a room.

Understand the command "take" as "drop". [ERROR PM_NotNewCommand]
