The Pier is a room.

Every turn: say 1.5e6. [ERROR PM_WantonEngineering]
