The Pier is a room.

The Pier contains every door. [ERROR PM_EveryWrongSide]
