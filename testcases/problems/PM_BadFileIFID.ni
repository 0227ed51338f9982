The Pier is a room.

The File of Log (owned by project "no, thanks!") is called "log". [ERROR PM_BadFileIFID]
