The Pier is a room.

A deck is a kind of value. The decks are defined by the Table of Levels.

Table of Levels
level
below [ERROR PM_TableCreatedMapClash] [ERROR PM_TableUnknownEntry]
