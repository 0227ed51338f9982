The Pier is a room.

Every turn: let V be a sayable value. [ERROR PM_BadLocalKOV]
