The Pier is a room.

Ann is a woman who carries almost all things. [ERROR PM_CantAssertQuantifier]
