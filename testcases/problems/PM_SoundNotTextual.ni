The Pier is a room.

Sound of Gulls is the file gulls. [ERROR PM_SoundNotTextual]
