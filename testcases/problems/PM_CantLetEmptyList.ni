The Pier is a room.

Every turn: let L be {}. [ERROR PM_CantLetEmptyList]
