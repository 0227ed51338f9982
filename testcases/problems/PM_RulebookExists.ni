The Pier is a room.

Mooring is a rulebook. Mooring is a rulebook. [WARNING PM_RulebookExists]
