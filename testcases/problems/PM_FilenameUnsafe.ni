The Pier is a room.

The File of Log is called "../log". [ERROR PM_FilenameUnsafe]
