The Pier is a room.

Section 2

The description is "Wet." [ERROR PM_NothingDiscussed]
