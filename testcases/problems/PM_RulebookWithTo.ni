The Pier is a room.

To port is a rulebook. [ERROR PM_RulebookWithTo]
