The Pier is a room.

Sound of Gulls is the file "a.ogg". Sound of Gulls is the file "b.ogg". [ERROR PM_SoundDuplicate]
