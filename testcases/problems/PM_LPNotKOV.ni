The Pier is a room.

1m specifies the Pier. [ERROR PM_LPNotKOV]
