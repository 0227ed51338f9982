The Pier is a room.

The fare rules are a fathom based rulebook. [ERROR PM_RulebookKindUnknown]
