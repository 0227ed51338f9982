The Pier is a room.

The very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very long rope is in the Pier. [ERROR PM_TooLongName]
