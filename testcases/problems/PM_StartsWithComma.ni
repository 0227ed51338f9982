The Pier is a room.

, the bollard is in the Pier. [ERROR PM_StartsWithComma]
