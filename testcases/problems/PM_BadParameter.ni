The Pier is a room.

Rule for printing the name of the kraken: say "beast". [ERROR PM_BadParameter]
