The Pier is a room.

The fare is a number that varies. The fare is the fare. [ERROR PM_InitialiseQ2]
