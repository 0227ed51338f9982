The Pier is a room.

[ERROR PM_UnendingComment] [Still to write: the [long] walk home.
