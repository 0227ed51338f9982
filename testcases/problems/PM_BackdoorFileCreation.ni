The Pier is a room.

The logbook is an external file. [ERROR PM_BackdoorFileCreation]
