The Pier is a room.

Understand the command "paddle" as "row". [ERROR PM_NotOldCommand]
