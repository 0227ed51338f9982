The Pier is a room.

1m specifies a number. [ERROR PM_LPBuiltInKOV]
