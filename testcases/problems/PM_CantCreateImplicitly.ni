The Pier is a room.

Liking relates various people to one number. The verb to like means the liking relation. The player likes a number. [ERROR PM_CantCreateImplicitly]
