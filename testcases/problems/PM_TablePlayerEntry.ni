The Pier is a room.

Table of Crew
hand
the player [ERROR PM_TablePlayerEntry]
