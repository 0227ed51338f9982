The Pier is a room.

Include assertions in the debugging log. [WARNING PM_NoDebuggingLog]
