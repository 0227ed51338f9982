The Pier is a room.

Section 2

It is dark. [ERROR PM_EnigmaticPronoun]
