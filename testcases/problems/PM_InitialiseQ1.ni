The Pier is a room.

The fare is a number that varies. The fare is the turn count. [ERROR PM_InitialiseQ1]
