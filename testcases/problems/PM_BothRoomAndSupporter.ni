The Pier is a room.

The winch is a device in the Pier. The rope is in the winch. [ERROR PM_BothRoomAndSupporter]
