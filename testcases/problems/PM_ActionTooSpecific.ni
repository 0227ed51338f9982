The Pier is a room.

Every turn: try waiting in the Pier. [ERROR PM_ActionTooSpecific]
