The Pier is a room.

The fare rules are a value based rulebook. [ERROR PM_RulebookIndefinite]
