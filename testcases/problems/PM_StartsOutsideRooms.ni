The Pier is a room.

The dinghy is an enterable container. The player is in the dinghy. [ERROR PM_StartsOutsideRooms]
