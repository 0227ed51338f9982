The Pier is a room.

Understand the verb "row" as "go". [ERROR PM_OldVerbUsage]
