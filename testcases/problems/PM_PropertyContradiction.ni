The Pier is a room.

The description of the Pier is "Wet." The description of the Pier is "Dry." [ERROR PM_PropertyContradiction]
