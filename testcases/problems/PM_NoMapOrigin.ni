North is the Quay. [ERROR PM_NoMapOrigin]

The Pier is a room.
