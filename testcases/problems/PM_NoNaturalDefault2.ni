The Pier is a room.

Every turn: showme the default value of text valued table column. [ERROR PM_NoNaturalDefault2]
