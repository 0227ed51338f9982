The Pier is a room.

Mooring is a rulebook. A mooring is a kind of value. [ERROR PM_KindAsActualValue]
