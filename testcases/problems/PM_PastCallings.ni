The Pier is a room.

Every turn: if a thing (called the lamp) was lit, say "[The lamp] smokes." [ERROR PM_PastCallings]
