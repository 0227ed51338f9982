The Pier is a room.

To moor V - a vehicle): do nothing. [ERROR PM_TokenWithoutOpenBracket]
