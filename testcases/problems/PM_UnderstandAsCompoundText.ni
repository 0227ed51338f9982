The Pier is a room.

Understand "row" as "go [direction]". [ERROR PM_UnderstandAsCompoundText]
