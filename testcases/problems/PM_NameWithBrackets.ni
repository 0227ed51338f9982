The Pier is a room.

The rope (frayed) is in the Pier. [ERROR PM_NameWithBrackets]
