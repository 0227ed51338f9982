The Pier is a room.

Figure of Chart is the file chart. [ERROR PM_PictureNotTextual]
