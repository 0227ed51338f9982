The Pier is a room.

7 has a time. [ERROR PM_PropForBadKOV]
