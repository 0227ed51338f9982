The Pier is a room.

The fare is a number that varies. The fare is a text that varies. [ERROR PM_GlobalRedeclared]
