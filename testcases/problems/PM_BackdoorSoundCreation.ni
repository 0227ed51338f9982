The Pier is a room.

The foghorn is a sound name. [ERROR PM_BackdoorSoundCreation]
