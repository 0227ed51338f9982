The Pier is a room.

Test the pier with "look". [ERROR PM_TestMultiWord]
