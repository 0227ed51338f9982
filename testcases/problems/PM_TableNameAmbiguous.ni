The Pier is a room.

Table of Seven [ERROR PM_TableNameAmbiguous]
depth
3
