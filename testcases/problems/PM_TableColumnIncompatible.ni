The Pier is a room.

Table of Berths
place
a room

Table of Crew [ERROR PM_TableColumnIncompatible]
place
a person
