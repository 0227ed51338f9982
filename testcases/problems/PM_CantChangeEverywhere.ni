The Pier is a room.

The fog is a backdrop.

Every turn: now the fog is not everywhere. [ERROR PM_CantChangeEverywhere]
