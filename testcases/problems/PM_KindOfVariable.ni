The Pier is a room.

The fare is a number that varies. A toll is a kind of fare. [ERROR PM_KindOfVariable]
