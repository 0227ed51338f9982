The Pier is a room.

The description of a number is "Round." [ERROR PM_PropertyOfKind1]
