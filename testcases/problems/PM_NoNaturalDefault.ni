The Pier is a room.

Every turn: let C be a number valued table column. [ERROR PM_NoNaturalDefault]
