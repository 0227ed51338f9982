It is dark. [ERROR PM_EnigmaticPronoun]

The Pier is a room.
