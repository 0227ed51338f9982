The Pier is a room.

The File of Log is called "log". The File of Log is called "diary". [ERROR PM_FilenameDuplicate]
