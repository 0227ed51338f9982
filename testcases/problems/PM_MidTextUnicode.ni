The Pier is a room.

Every turn: let C be unicode anchor sign. [ERROR PM_MidTextUnicode]
