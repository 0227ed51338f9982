The Pier is a room.

Sound of Gulls is the file " ". [ERROR PM_SoundWhiteSpace]
