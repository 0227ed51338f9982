The Pier is a room.

To tour (L - a list of rooms): do nothing.

Every turn: let L be a list of objects; tour L. [ERROR PM_CantCheckListContents]
