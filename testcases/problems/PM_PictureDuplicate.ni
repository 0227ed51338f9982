The Pier is a room.

Figure of Chart is the file "a.png". Figure of Chart is the file "b.png". [ERROR PM_PictureDuplicate]
