The Pier is a room.

The Entire Game ends when the Pier is dark. [ERROR PM_EntireGameHardwired]
