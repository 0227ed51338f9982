The Pier is a room.

Release along with an existing story file. [ERROR PM_UnreleasedRelease]
