The Pier is a room.

Understand the command "row out" as "go". [ERROR PM_MultiwordCommand]
