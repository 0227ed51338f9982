The Pier is a room.

Every turn: try taking something. [ERROR PM_ActionNotSpecific]
