The Pier is a room.

Understand the command "cast off" as something new. [ERROR PM_SpacyCommand]
