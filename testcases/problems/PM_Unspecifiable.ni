The Pier is a room.

The fare is a number that varies. The specification of the fare is "A price." [ERROR PM_Unspecifiable]
