The Pier is a room.

There is open. [ERROR PM_ThereIsVague]
