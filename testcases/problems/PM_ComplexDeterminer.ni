The Pier is a room.

Most doors are open. [ERROR PM_ComplexDeterminer]
