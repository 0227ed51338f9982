The Pier is a room.

1m specifies a text. [ERROR PM_LPBuiltInKOVHidden]
