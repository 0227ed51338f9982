The Pier is a room.

The plural of "buoy" is buoys. [ERROR PM_PluralOfQuoted]
