The Pier is a room.

The Pier is dark. The Pier is lighted. [ERROR PM_Contradiction]
