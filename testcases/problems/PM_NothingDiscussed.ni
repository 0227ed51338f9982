The description is "Wet." [ERROR PM_NothingDiscussed]

The Pier is a room.
