The Pier is a room.

Table 1 - Tides
depth
3

Table 1 - Winds
force
4

Every turn: showme Table 1. [ERROR PM_DubiousAmbiguity]
