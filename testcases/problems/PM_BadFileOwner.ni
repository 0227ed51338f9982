The Pier is a room.

The File of Log (owned by the captain) is called "log". [ERROR PM_BadFileOwner]
