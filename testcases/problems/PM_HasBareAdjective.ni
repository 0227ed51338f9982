The Pier is a room.

The Pier has dark. [ERROR PM_HasBareAdjective]
