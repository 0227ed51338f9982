The Pier is a room.

The description of the Pier is not "Wet." [ERROR PM_NonValue]
