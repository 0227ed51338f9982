The Pier is a room.

To decide which K is the cargo: do nothing. [ERROR PM_ReturnKindUndetermined]
