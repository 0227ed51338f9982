The Pier is a room.

Table of Ways
way
an open door [ERROR PM_TableDescriptionEntry]
