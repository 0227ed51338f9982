The Pier is a room.

Liking relates various people to various people. The verb to like means the liking relation. The player likes nothing. [ERROR PM_CantRelateNothing]
