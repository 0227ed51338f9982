The Pier is a room.

The fare is a number that varies. The fare is "free". [ERROR PM_GlobalKindWrong]
